// Installs that ignore the overrides. No code of vuepeg's is in the build after one, so the install itself has to fail.
const assert = require('node:assert/strict')
const { it } = require('node:test')
const { Project } = require('../toolchain/support/project')
const { useManagers } = require('./support/managers')
const { smallProject } = require('./support/small-project')

const managers = useManagers()
const ON_27 = { devDependencies: { vue: '2.7.16' } }
const ADVICE = /loads Vue's [^]*Run `(npx|yarn) vuepeg setup`/

async function switched(t, manager, fields) {
  const made = await smallProject(t, manager, fields)
  await made.vuepeg('setup')
  return made
}

for (const [from, to, fields] of [
  ['npm', 'pnpm 10'],
  ['npm', 'Yarn 4'],
  ['pnpm 10', 'pnpm 11', { type: 'module' }],
  ['pnpm 10', 'Yarn 1'],
  ['Yarn 1', 'npm', { files: ['A.vue'] }],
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
    assert.doesNotMatch(project.read('package.json'), /scripts|overrides|resolutions/)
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

it('a package that is published gets no script that its users would run', async (t) => {
  const { manifest } = await switched(t, managers('npm'), { files: ['A.vue'] })
  assert.deepEqual(Object.keys(manifest().scripts), ['prepare'])
})

it('a package that is published without a sign of it can still be installed', async (t) => {
  const npm = managers('npm')
  const { project, run } = await switched(t, npm, { ...ON_27, version: '1.0.0' })
  await run('npm pack')
  const user = new Project()
  t.after(() => user.remove())
  user.write('package.json', '{}')
  await user.run(`npm install vue@2.7.16 ./${user.addTarball()} "${project.path('app-1.0.0.tgz')}"`, npm.env)
  assert.ok(user.has('node_modules/app/.vuepeg/guard.cjs'))
})

it("the project's own script still runs, and stays when it is edited after the switch", async (t) => {
  const scripts = { postinstall: 'echo first > ran' }
  const { project, run, vuepeg, manifest } = await switched(t, managers('npm'), { scripts })
  const edited = `${manifest().scripts.postinstall} && echo second >> ran`
  project.write('package.json', JSON.stringify({ ...manifest(), scripts: { postinstall: edited } }))
  await run('npm ci')
  assert.equal(project.read('ran'), 'first\nsecond\n')
  const own = { postinstall: 'echo first > ran && echo second >> ran' }
  await vuepeg('setup --undo')
  assert.deepEqual(manifest().scripts, own)

  await vuepeg('setup')
  project.remove('.vuepeg/undo.json')
  await vuepeg('setup --undo')
  assert.deepEqual(manifest().scripts, own)
})
