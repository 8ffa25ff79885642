// Projects that switched without `setup`, by an edit in released-edits.json. Those edits must keep working.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { it } = require('node:test')
const { listen } = require('../support/browser')
const { assertByVuepeg, optimized } = require('../toolchain/support/suite')
const { tarballs } = require('../toolchain/support/tarballs')
const EDITS = require('./released-edits.json')
const { example } = require('./support/journey')
const { useManagers } = require('./support/managers')

const managers = useManagers()

function editByHand(project, name) {
  for (const file of tarballs()) fs.cpSync(file, project.path('vendor', path.basename(file)))
  const manifest = JSON.parse(project.read('package.json'))
  for (const [field, added] of Object.entries(EDITS[name])) manifest[field] = { ...manifest[field], ...added }
  project.write('package.json', JSON.stringify(manifest, null, 2))
}

for (const [vue, setUp] of [
  ['2.7', 'webpack'],
  ['2.6', 'webpack-vue2.6'],
]) {
  for (const name of ['npm', 'pnpm 10', 'Yarn 1', 'Yarn 4']) {
    it(`${name}, on Vue ${vue}`, async (t) => {
      const manager = managers(name)
      const run = (command) => project.run(command, manager.env)
      const project = example(t, setUp, manager)
      await run(manager.install)
      editByHand(project, `${name.split(' ')[0]}, Vue ${vue}`)
      await run(manager.install)
      // With blocks, the build also has to find `vuepeg/runtime`.
      await optimized(project, async (check) => {
        check(await run(`${manager.exec} webpack --mode development`), project.components('src'))
      })
      if (vue === '2.6') return

      const byHand = project.read('package.json')
      await run(`${manager.exec} vuepeg setup`)
      assert.deepEqual(project.read('package.json').match(/vendor\/[\w.-]+/g), ['vendor/vuepeg-0.1.0.tgz'])
      assert.match((await run(`${manager.exec} vuepeg setup --undo`)).output, /vue-loader \S+ loads vuepeg/)
      assert.equal(project.read('package.json'), byHand)
    })
  }
}

/** A registry that holds the stand-ins. */
async function standInRegistry() {
  const server = await listen((request, response) => {
    const folder = decodeURIComponent(request.url).match(/^\/@vuepeg\/([\w-]+)/)?.[1]
    const tarball = tarballs().find((file) => path.basename(file).startsWith(`vuepeg-${folder}-`))
    if (!tarball) return response.writeHead(404).end()
    if (request.url.endsWith('.tgz')) return response.end(fs.readFileSync(tarball))
    const manifest = require(`../../npm/${folder}/package.json`)
    const { name, version } = manifest
    const dist = { tarball: `${server.url}${name}/-/${folder}-${version}.tgz` }
    response.setHeader('content-type', 'application/json')
    response.end(
      JSON.stringify({ name, 'dist-tags': { latest: version }, versions: { [version]: { ...manifest, dist } } }),
    )
  })
  return server
}

it('switches with npm aliases to a registry', async (t) => {
  const project = example(t, 'webpack', managers('npm'))
  const server = await standInRegistry()
  t.after(() => server.close())
  await project.install()
  editByHand(project, 'npm, Vue 2.7')
  const aliased = project
    .read('package.json')
    .replace(/file:vendor\/vuepeg-([a-z-]+)-([\d.]+)\.tgz/g, 'npm:@vuepeg/$1@$2')
  assert.match(aliased, /npm:@vuepeg\/compiler-sfc@2\.7/)
  project.write('package.json', aliased)
  project.write('.npmrc', `@vuepeg:registry=${server.url}\n`)
  await project.run('npm install --prefer-offline --no-audit --no-fund')
  assertByVuepeg(await project.run('webpack --mode development'), project.components('src'))
})
