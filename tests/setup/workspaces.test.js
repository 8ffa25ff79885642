// Package managers overlook the root's overrides inside a workspace's packages.
const assert = require('node:assert/strict')
const { it } = require('node:test')
const { Project } = require('../../test-support/project')
const { addVuepeg } = require('./support/journey')
const { useManagers } = require('./support/managers')

const managers = useManagers()

/** `packages` has each one's dependencies. `loosened` are its ranges once those are locked. */
async function switchedWorkspace(t, manager, packages, loosened = {}) {
  const project = new Project()
  t.after(() => project.remove())
  const run = (command, how = 'run') => project[how](command, manager.env)
  const vuepeg = async (args) => (await run(`${manager.exec} vuepeg ${args}`)).output
  project.write('package.json', JSON.stringify({ private: true, workspaces: ['packages/*'] }))
  for (const versions of [packages, loosened]) {
    for (const [name, dependencies] of Object.entries(versions)) {
      project.write(`packages/${name}/package.json`, JSON.stringify({ name, version: '1.0.0', dependencies }))
    }
    await run(manager.install)
  }
  await addVuepeg(project, manager)
  const manifests = () => ['.', ...Object.keys(packages).map((it) => `packages/${it}`)].map(manifestIn)
  const manifestIn = (folder) => JSON.parse(project.read(`${folder}/package.json`))
  const before = manifests()
  await vuepeg('setup')
  async function compilerOf(name) {
    const script = "module.constructor.createRequire(require.resolve('vue'))('@vue/compiler-sfc/package.json').name"
    return (await run(`cd packages/${name} && node --print "${script}"`)).output.trim()
  }
  return { project, run, vuepeg, compilerOf, assertRestored: () => assert.deepEqual(manifests(), before) }
}

const OURS = '@vuepeg/compiler-sfc'

it('npm 10 keeps the switch through an update, where Vue 3 is hoisted', async (t) => {
  const npm = managers('npm 10')
  const packages = { admin: { vue: '3.5.13' }, shop: { vue: '2.7.14' } }
  const workspace = await switchedWorkspace(t, npm, packages, { shop: { vue: '^2.7.14' } })
  const { run, vuepeg, compilerOf, assertRestored } = workspace
  await run(npm.update)
  assert.deepEqual([await compilerOf('shop'), await compilerOf('admin')], [OURS, '@vue/compiler-sfc'])
  assert.match((await run('npm install vue@2.7.16 --workspace shop', 'fail')).output, /ERESOLVE/)
  await vuepeg('setup --undo')
  assertRestored()
})

it('npm 10 says what to run when one package gets a Vue of its own', async (t) => {
  const packages = { admin: { vue: '2.6.14', 'vue-template-compiler': '2.6.14' }, shop: { vue: '2.6.14' } }
  const { project, run, vuepeg, compilerOf } = await switchedWorkspace(t, managers('npm 10'), packages)
  for (const install of ['npm install vue@2.7.16 --workspace shop', 'npm ci']) {
    assert.match((await run(install, 'fail')).output, /in packages.shop loads Vue's [^]*Run `npx vuepeg setup`/)
  }
  await vuepeg('setup')
  await run('npm ci')
  assert.equal(await compilerOf('shop'), OURS)
  project.remove('.vuepeg/undo.json')
  await vuepeg('setup --undo')
  assert.doesNotMatch(project.read('package.json'), /scripts|overrides|vuepeg-\D+-/)
})

it('an install of the packages that have no Vue 2 passes', async (t) => {
  const packages = { admin: { vue: '3.5.13' }, shop: { vue: '2.7.16' } }
  const { project, run } = await switchedWorkspace(t, managers('npm 10'), packages)
  await run('npm ci --workspace admin --include-workspace-root')
  assert.deepEqual([project.has('node_modules/vuepeg'), project.has('packages/shop/node_modules/vue')], [true, false])
})

it('a package that comes with Vue 2.5 stops neither an install nor the way back', async (t) => {
  const packages = { shop: { vue: '2.7.16' } }
  const { project, run, vuepeg, assertRestored } = await switchedWorkspace(t, managers('npm'), packages)
  project.write('packages/old/package.json', JSON.stringify({ name: 'old', dependencies: { vue: '2.5.22' } }))
  assert.doesNotMatch((await run('npm install')).output, /error/)
  await vuepeg('setup --undo')
  assertRestored()
})

it('Yarn 1 keeps the switch when a package adds a dependency, or another Vue', async (t) => {
  const packages = { shop: { vue: '2.7.14' }, tools: {} }
  const { project, run, vuepeg, compilerOf } = await switchedWorkspace(t, managers('Yarn 1'), packages)
  project.write('packages/later/package.json', JSON.stringify({ name: 'later', version: '1.0.0' }))
  for (const addition of ['later add is-number@7.0.0', 'shop add vue@2.7.16', 'tools add ms@2.1.3']) {
    await run(`yarn workspace ${addition}`)
    assert.equal(await compilerOf('shop'), OURS, addition)
  }
  await vuepeg('setup --undo')
  assert.equal(await compilerOf('shop'), '@vue/compiler-sfc')
  assert.doesNotMatch(project.read('packages/tools/package.json'), /resolutions/)
})
