// A teammate pulls the switch and installs. `setup` has never run on that machine, whose caches hold Vue's code.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { it } = require('node:test')
const { setTimeout: delay } = require('node:timers/promises')
const { example } = require('./support/journey')
const { useManagers } = require('./support/managers')
const { VUE_26, smallProject, tarballToChange } = require('./support/small-project')

const managers = useManagers()

async function compilersIn(project, command) {
  const { byVuepeg, byReference } = await project.run(command)
  return [byVuepeg.length > 0 && 'vuepeg', byReference.length > 0 && 'Vue'].filter(Boolean)
}

/** `change` runs `setup`. The cache is put back as it was before. */
async function withKept(project, cache, change) {
  fs.renameSync(project.path(cache), project.path('kept'))
  await change()
  project.remove(cache)
  fs.renameSync(project.path('kept'), project.path(cache))
}

async function assertCacheFollows(project, command, ...changes) {
  const compilers = () => compilersIn(project, command)
  assert.deepEqual([await compilers(), await compilers()], [['Vue'], []])
  for (const change of changes) {
    await withKept(project, 'cache', change)
    assert.deepEqual([await compilers(), await compilers()], [['vuepeg'], []])
  }
}

it("cache-loader, as VuePress sets it up: without the compiler's version", async (t) => {
  const tools = { 'cache-loader': '4.1.0', 'css-loader': '3.6.0', 'vue-loader': '15.9.8', webpack: '4.47.0' }
  const { project, vuepeg } = await smallProject(t, managers('npm'), { devDependencies: { ...tools, ...VUE_26 } })
  // It keeps nothing of a file that was written in the same second.
  await delay(1000)
  const build = `node build.js '{ "cacheDirectory": "cache", "cacheIdentifier": "1" }'`
  await assertCacheFollows(project, build, () => vuepeg('setup'))

  // As on a visit to a branch without the switch.
  await vuepeg('setup --undo')
  project.write('A.vue', '<template><p>{{ b }}</p></template>')
  await delay(1000)
  await assertCacheFollows(project, build, () => vuepeg('setup'))
})

it("webpack 5's cache on disk, also after an upgrade of vuepeg", async (t) => {
  const devDependencies = { 'css-loader': '5.2.7', vue: '2.7.16', 'vue-loader': '15.11.1', webpack: '5.88.2' }
  const { project, run, vuepeg } = await smallProject(t, managers('npm'), { devDependencies })
  const { repack } = await tarballToChange(t, project)
  async function upgrade() {
    await repack('newer')
    await run('npm install -D ./vuepeg-0.1.0.tgz')
    await vuepeg('setup')
  }
  await assertCacheFollows(project, `CACHE="${project.path('cache')}" node build.js`, () => vuepeg('setup'), upgrade)
})

it("Rspack's cache on disk, without the plugin", async (t) => {
  const project = example(t, 'rspack', managers('npm'))
  await project.install()
  const compilers = () => compilersIn(project, 'rspack build --mode development')
  await project.withEdit('rspack.config.mjs', 'devtool:', "cache: { type: 'persistent' }, devtool:", async () => {
    assert.deepEqual([await compilers(), await compilers()], [['Vue'], []])
    await withKept(project, 'node_modules/.cache', () => project.migrate())
    await project.update()
    assert.deepEqual(await compilers(), ['vuepeg'])
    await project.update()
    assert.deepEqual(await compilers(), [])
  })

  project.remove('node_modules/.cache')
  project.write('node_modules/.cache/rspack', 'No folder can be made here.')
  assert.match((await project.update()).output, /warning: Delete node_modules.\.cache.rspack before you build/)
})

for (const name of ['jest26', 'jest']) {
  it(`the ${name} example`, async (t) => {
    const project = example(t, name, managers('npm'))
    await project.install()
    const jest = 'jest --runInBand --ci=false --cacheDirectory=cache'
    // `setup` can know only of the cache that the configuration names, and has to clear that one.
    async function migrate() {
      project.write('configured/stale.json', '{}')
      const configured = "module.exports = { cacheDirectory: 'configured',"
      await project.withEdit('jest.config.js', 'module.exports = {', configured, () => project.migrate())
      assert.ok(!project.has('configured/stale.json'), "jest's cache is still there")
    }
    await assertCacheFollows(project, jest, migrate)
  })
}
