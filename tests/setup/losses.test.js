// The way back when something is lost, damaged or old, and tarballs that change.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { it } = require('node:test')
const { CLI } = require('../project/support/project')
const { Project } = require('../../test-support/project')
const { uncommitted } = require('./support/journey')
const { useManagers } = require('./support/managers')
const { VUE_26, smallProject, tarballToChange, versionsIn } = require('./support/small-project')

const managers = useManagers()
const ON_VUES_COMPILER = ['de-indent@1.0.2', 'he@1.2.0', 'vue-template-compiler@2.6.12', 'vue@2.6.12']

it('--undo works with a damaged record, and without .vuepeg', async (t) => {
  const { project, run, vuepeg, manifest } = await smallProject(t, managers('npm'))
  const record = '.vuepeg/undo.json'
  for (const damage of [(text) => text.slice(0, 200), (text) => text.replaceAll('2.6.12', '2.6.11'), () => '[]']) {
    await vuepeg('setup')
    project.write(record, damage(project.read(record)))
    assert.match((await vuepeg('setup --undo')).output, /undo.json is damaged[^]*The switch is undone/)
    assert.deepEqual(versionsIn(project), ON_VUES_COMPILER)
  }

  // As in a checkout of a commit that left the folder out: nothing can be installed, so vuepeg is run from elsewhere.
  await vuepeg('setup')
  for (const lost of ['.vuepeg', 'node_modules']) project.remove(lost)
  assert.match((await run(`node "${CLI}" setup --undo`)).output, /vuepeg is no longer a dependency/)
  assert.deepEqual(manifest(), { name: 'app', devDependencies: VUE_26 })
  await run('npm ci')
  assert.deepEqual(versionsIn(project), ON_VUES_COMPILER)
})

it('a run that is killed can be made again, in either direction', async (t) => {
  const npm = managers('npm')
  const scripts = { postinstall: 'test -z "$KILL" || kill -KILL 0' }
  const { project, vuepeg, compiler } = await smallProject(t, npm, { scripts })
  for (const args of ['setup', 'setup --undo']) {
    await project.fail(`exec node_modules/.bin/vuepeg ${args}`, { ...npm.env, KILL: '1' })
    assert.doesNotMatch((await vuepeg(args)).output, /already|nothing to undo/)
    assert.equal(compiler().name.startsWith('@vuepeg/'), args === 'setup')
  }
  assert.equal(await uncommitted(project), '')
})

it("version 1 of the record opens whole, after vuepeg's own upgrade has changed the lock file", async (t) => {
  const { env } = managers('npm')
  const project = new Project()
  t.after(() => project.remove())
  fs.cpSync(path.join(__dirname, 'version-1'), project.directory, { recursive: true })
  await project.run(`npm install --package-lock-only -D ./${project.addTarball()}`, env)
  assert.doesNotMatch((await project.run(`node "${CLI}" setup --undo`, env)).output, /damaged|no record/)
  const { devDependencies } = JSON.parse(project.read('package.json'))
  assert.deepEqual(devDependencies, { ...VUE_26, vuepeg: 'file:vuepeg-0.1.0.tgz' })
  await project.run('npm ci --ignore-scripts', env)
  assert.deepEqual(versionsIn(project), ON_VUES_COMPILER.with(1, 'he@1.1.0'))
})

it('a tarball that is packed again spoils no lock file, and a build stops until `setup` has run', async (t) => {
  const { project, run, vuepeg, compiler } = await smallProject(t, managers('npm'))
  const { repack, downloads } = await tarballToChange(t, project)
  const load = `node -e "require('vue-template-compiler')"`
  const versions = new Set()
  async function switchTo(mark) {
    await vuepeg('setup')
    await run(`npm ci --ignore-scripts --cache "${downloads.path(mark)}" && ${load}`)
    assert.equal(project.read('node_modules/vuepeg/npm/vuepeg/sources-hash.json'), JSON.stringify(mark))
    assert.equal(fs.readdirSync(project.path('.vuepeg')).filter((name) => name.endsWith('.tgz')).length, 4)
    versions.add(compiler().version)
  }
  await repack('before-the-switch')
  await switchTo('before-the-switch')
  // It may as well be an older one.
  await repack('after-the-switch')
  assert.match((await vuepeg('setup')).output, /is not the vuepeg that the project uses[^]*already/)
  await switchTo('before-the-switch')
  await repack('installed')
  await run('npm install -D ./vuepeg-0.1.0.tgz')
  assert.match((await project.fail(load)).output, /vuepeg has changed.*Run `npx vuepeg setup`/)
  await switchTo('installed')
  assert.equal(versions.size, 2, "caches know a compiler by its package's version")

  await repack('never installed')
  assert.match((await vuepeg('setup --undo')).output, /vuepeg is still installed from .vuepeg/)
  await run('npm ci --ignore-scripts')
})

it('Yarn 1, whose cache has an older tarball from the same path, upgrades and goes back', async (t) => {
  const yarn = managers('Yarn 1')
  const { project, run, vuepeg } = await smallProject(t, yarn)
  const { repack, downloads } = await tarballToChange(t, project)
  await vuepeg('setup')
  await repack('newer')
  await run(`${yarn.add} ./vuepeg-0.1.0.tgz`)
  await vuepeg('setup')
  await vuepeg('setup --undo')
  project.remove('node_modules')
  await run(`${yarn.frozen} --cache-folder "${downloads.path('cold')}"`)
  assert.equal(project.read('node_modules/vuepeg/npm/vuepeg/sources-hash.json'), '"newer"')
})
