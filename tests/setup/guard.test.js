// Installs that ignore the overrides. No code of vuepeg's is in the build after one, so the install itself has to fail.
const assert = require('node:assert/strict')
const { it } = require('node:test')
const { Project } = require('../../test-support/project')
const { commit } = require('./support/journey')
const { useManagers } = require('./support/managers')
const { smallProject } = require('./support/small-project')

const managers = useManagers()
const ON_27 = { devDependencies: { vue: '2.7.16' } }
const LIBRARY = { version: '1.0.0', main: 'A.vue' }
const OWN_SCRIPT = { scripts: { postinstall: 'cd ..' } }
const ADVICE = /loads Vue's [^]*Run `(npx|yarn) vuepeg setup`/

async function switched(t, manager, fields) {
  const made = await smallProject(t, manager, fields)
  await made.vuepeg('setup')
  return made
}

for (const [from, to, fields] of [
  ['npm', 'pnpm 10', LIBRARY],
  ['npm', 'Yarn 4', OWN_SCRIPT],
  ['pnpm 10', 'pnpm 11', { type: 'module', ...OWN_SCRIPT }],
  ['pnpm 10', 'Yarn 1', { main: 'index.js' }],
  ['Yarn 1', 'npm', LIBRARY],
]) {
  it(`a move from ${from} to ${to} says what to run, and that works`, async (t) => {
    const [before, after] = [managers(from), managers(to)]
    const { project } = await switched(t, before, { ...ON_27, ...fields })
    for (const old of [before.lock, 'node_modules']) project.remove(old)
    // Yarn 4 otherwise names a file that has the output.
    const env = { ...after.env, YARN_ENABLE_INLINE_BUILDS: '1' }
    const [, runner] = (await project.fail(after.install, env)).output.match(ADVICE)
    assert.match((await project.run(`${runner} vuepeg setup`, env)).output, /The project is on vuepeg\. Commit/)
    project.remove('node_modules')
    await project.run(after.install, env)
    await project.run(`${after.exec} vuepeg setup --undo`, env)
    assert.doesNotMatch(project.read('package.json'), /guard|overrides|resolutions/)
  })
}

it('an install with npm 6 fails', async (t) => {
  const { project } = await switched(t, managers('npm 8'), ON_27)
  // As root, npm 6 runs no script of the project's without this flag.
  const install = async () => (await project.fail('npm install --unsafe-perm', managers('npm 6').env)).output
  project.remove('node_modules')
  assert.match(await install(), /ENOENT.*node_modules\/\.vuepeg/)
  project.remove('package-lock.json')
  assert.match(await install(), ADVICE)
})

it('Yarn 1 fails to add vue-template-compiler again', async (t) => {
  const yarn = managers('Yarn 1')
  const { project, vuepeg, compiler } = await switched(t, yarn)
  assert.match((await project.fail(`${yarn.add} vue-template-compiler@2.6.12`, yarn.env)).output, ADVICE)
  await vuepeg('setup')
  assert.equal(compiler().name, '@vuepeg/vue-template-compiler')
})

it('an install for production passes, even without .vuepeg', async (t) => {
  const fields = { dependencies: { vue: '2.6.12' }, devDependencies: { 'vue-template-compiler': '2.6.12' } }
  const { project, run } = await switched(t, managers('npm'), fields)
  await run('npm ci --omit=dev')
  project.remove('.vuepeg')
  await run('npm ci --omit=dev')
})

it('npm fails to add a package to a project of pnpm', async (t) => {
  const { project } = await switched(t, managers('pnpm 10'), ON_27)
  project.remove('node_modules')
  assert.match((await project.fail('npm install ms@2.1.3', managers('npm').env)).output, ADVICE)
})

it('a project that moves to pnpm 11 keeps its lock file if `setup` goes first', async (t) => {
  const { project } = await switched(t, managers('pnpm 10'), ON_27)
  const { env, frozen } = managers('pnpm 11')
  await project.run('npx vuepeg setup', env)
  project.remove('node_modules')
  await project.run(`${frozen} && npx vuepeg setup --after-install`, env)
})

/** Installs `spec` in a new project, which has Vue's compiler beside vuepeg. */
async function installElsewhere(t, { add, env }, spec) {
  const user = new Project()
  t.after(() => user.remove())
  user.write('package.json', '{}')
  await user.run(`${add} vue@2.7.16 ./${user.addTarball()} "${spec}"`, env)
  assert.ok(user.has('node_modules/app/A.vue'))
}

it('a library can still be installed, from git or from its tarball', async (t) => {
  // npm installs in its clone of a package that has a `build` script, and there it ignores pnpm's overrides.
  const { project, run } = await switched(t, managers('pnpm 10'), { ...ON_27, ...LIBRARY, scripts: { build: 'true' } })
  await commit(project)
  for (const name of ['npm', 'pnpm 10', 'Yarn 1']) {
    await installElsewhere(t, managers(name), `git+file://${project.directory}`)
  }
  await run('npm pack')
  await installElsewhere(t, managers('pnpm 11'), project.path('app-1.0.0.tgz'))
})

it('a package that looks like an app can still be installed', async (t) => {
  const { project, run } = await switched(t, managers('npm'), { ...ON_27, version: '1.0.0' })
  await run('npm pack')
  await installElsewhere(t, managers('npm'), project.path('app-1.0.0.tgz'))
})

it("the project's own scripts still run, and stay when they are edited after the switch", async (t) => {
  const scripts = { install: 'echo first > ran;', postinstall: 'echo third >> ran # a note' }
  const { project, run, vuepeg, manifest } = await switched(t, managers('npm'), { scripts })
  const postinstall = `echo second >> ran && ${manifest().scripts.postinstall}`
  const postdependencies = `true && ${manifest().scripts.postdependencies}`
  const changed = { ...manifest(), scripts: { ...scripts, postinstall, postdependencies } }
  project.write('package.json', JSON.stringify(changed))
  await run('npm ci')
  assert.equal(project.read('ran'), 'first\nsecond\nthird\n')
  await vuepeg('setup --undo')
  const edited = { postinstall: `echo second >> ran && ${scripts.postinstall}`, postdependencies: 'true' }
  assert.deepEqual(manifest().scripts, { ...scripts, ...edited })
})
