// What a team does between the switch and the way back.
const assert = require('node:assert/strict')
const { commit, uncommitted } = require('./journey')
const { VUE_26, smallProject, versionsIn } = require('./small-project')

// vuepeg or a stand-in needs a later version of each.
const SHARED = { '@babel/parser': '^7.12.5', '@jridgewell/sourcemap-codec': '^1.4.14', semver: '^7.3.2' }
const TOOLS = { 'css-loader': '5.2.7', 'vue-loader': '^15.9.8', webpack: '5.88.2' }

async function installsInBetween(t, manager) {
  let atFirst
  const devDependencies = Object.fromEntries(Object.entries({ ...SHARED, ...TOOLS, ...VUE_26 }).sort())
  const indirect = { '@vue/component-compiler-utils': '^3.1.0', he: '^1.1.0' }
  const options = { indirect, inspect: (installed) => (atFirst = versionsIn(installed)) }
  const { project, run, vuepeg, manifest } = await smallProject(t, manager, { devDependencies }, options)
  const has = (...wanted) => assert.deepEqual(wanted.filter((it) => !versionsIn(project).includes(it)), [])
  async function assertFrozen() {
    await commit(project)
    await run(manager.frozen)
    await run(manager.install)
    assert.equal(await uncommitted(project), '')
  }

  await t.test('installing vuepeg moves no package', () => {
    has('vue@2.6.12', 'vue-template-compiler@2.6.12', '@vue/component-compiler-utils@3.1.0', 'he@1.1.0')
    assert.deepEqual(versionsIn(project), atFirst)
  })

  await t.test('nor does the switch, and --undo after another install brings back each locked version', async () => {
    await vuepeg('setup')
    has('vue@2.6.12', '@babel/parser@7.12.5', 'vue-loader@15.9.8')
    await assertFrozen()
    await run(`${manager.add} de-indent@1.0.2 is-number@7.0.0`)
    await vuepeg('setup --undo')
    assert.deepEqual(versionsIn(project), [...atFirst, 'is-number@7.0.0'].sort())
    await assertFrozen()
  })

  await t.test("--undo without its record locks the compiler at Vue's version", async () => {
    const before = manifest()
    await vuepeg('setup')
    project.remove('.vuepeg/undo.json')
    assert.match((await vuepeg('setup --undo')).output, /no record of the switch/)
    has('vue@2.6.12', 'vue-template-compiler@2.6.12')
    const { vuepeg: copy } = manifest().devDependencies
    assert.deepEqual(manifest(), { ...before, devDependencies: { ...before.devDependencies, vuepeg: copy } })
    await assertFrozen()
  })

  await t.test('an update to Vue 2.7 keeps the switch, and --undo then gives the compiler of that Vue', async () => {
    await vuepeg('setup')
    await run(manager.update)
    has('vue@2.7.16', 'vue-loader@15.11.1')
    const { byVuepeg, byReference } = await run(`${project.has('.pnp.cjs') ? 'yarn node' : 'node'} build.js`)
    assert.deepEqual([byVuepeg.map(({ file }) => file), byReference], [['A.vue'], []])
    await vuepeg('setup --undo')
    has('vue-template-compiler@2.7.16', '@vue/compiler-sfc@2.7.16')
    await assertFrozen()
  })
}

module.exports = { installsInBetween }
