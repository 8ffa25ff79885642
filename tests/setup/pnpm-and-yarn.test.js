const assert = require('node:assert/strict')
const { realpathSync } = require('node:fs')
const { it } = require('node:test')
const { example, journey } = require('./support/journey')
const { useManagers } = require('./support/managers')
const { smallProject } = require('./support/small-project')
const { workspaceJourney } = require('./support/workspace')

const managers = useManagers()

for (const [name, setUp, edited, edit] of [
  ['pnpm 9', 'webpack-vue2.6', 'package.json', /"pnpm": \{\s+"overrides"/],
  ['pnpm 10', 'webpack', 'package.json', /"pnpm": \{\s+"overrides"/],
  ['pnpm 11', 'webpack', 'pnpm-workspace.yaml', /^overrides:/m],
  ['Yarn 1', 'webpack', 'package.json', /"resolutions"/],
  ['Yarn 4', 'webpack-vue2.6', 'package.json', /"resolutions"/],
]) {
  it(`${name}, with the ${setUp} example`, async (t) => {
    const manager = managers(name)
    const project = example(t, setUp, manager)
    await project.run(manager.install, manager.env)
    await journey(t, project, manager, { inspect: (checkout) => assert.match(checkout.read(edited), edit) })
  })
}

for (const name of ['pnpm 10', 'pnpm 12', 'Yarn 1', 'Yarn 4']) {
  it(`${name}, in a workspace that also has Vue 3`, (t) => workspaceJourney(t, managers(name)))
}

it("pnpm's global virtual store, where a package can't reach the project's root", async (t) => {
  const manager = managers('pnpm 11')
  const project = example(t, 'vite', manager)
  project.write('pnpm-workspace.yaml', 'enableGlobalVirtualStore: true\nstrictDepBuilds: false\n')
  await project.run(manager.install, manager.env)
  async function inspect(checkout) {
    assert.match(realpathSync(checkout.path('node_modules/vue')), /store.*links/)
    // `pnpm exec` sets NODE_PATH, which an editor or a plain `node` does not have.
    await checkout.run(`node -e "require('vue/compiler-sfc')"`, manager.env)
  }
  await journey(t, project, manager, { build: 'vite build', inspect })
})

it("--undo brings pnpm's catalog up to the Vue that the project has by then", async (t) => {
  const pnpm = managers('pnpm 10')
  const { project, run, vuepeg, manifest, compiler } = await smallProject(t, pnpm)
  const devDependencies = { ...manifest().devDependencies, vue: 'catalog:', 'vue-template-compiler': 'catalog:' }
  project.write('package.json', JSON.stringify({ devDependencies }))
  project.write('pnpm-workspace.yaml', 'catalog:\n  vue: 2.6.12\n  vue-template-compiler: 2.6.12\n')
  await run(pnpm.install)
  await vuepeg('setup')
  project.write('pnpm-workspace.yaml', project.read('pnpm-workspace.yaml').replace('vue: 2.6.12', 'vue: 2.6.14'))
  await run(pnpm.install)
  await vuepeg('setup --undo')
  assert.deepEqual([manifest().devDependencies, compiler().version], [devDependencies, '2.6.14'])
})
