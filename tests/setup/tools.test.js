// The larger toolchains, on npm. tests/toolchain goes on to try their pages.
const assert = require('node:assert/strict')
const { it } = require('node:test')
const { example, journey } = require('./support/journey')
const { useManagers } = require('./support/managers')
const { smallProject } = require('./support/small-project')

const managers = useManagers()
const BUILD = 'vue-cli-service build --mode development'

function assertVue3IsHoisted(project) {
  const { packages } = JSON.parse(project.read('package-lock.json'))
  assert.match(packages['node_modules/@vue/compiler-sfc'].version, /^3/)
  assert.equal(packages['node_modules/vue/node_modules/@vue/compiler-sfc'].version, '2.7.16')
}

it("Vue CLI 5, with Vue 3's compiler hoisted", async (t) => {
  const npm = managers('npm')
  const project = example(t, 'vue-cli', npm)
  await project.install()
  await project.run('npm install -D @vue/compiler-sfc@3.5.48 && npm uninstall @vue/compiler-sfc', npm.env)
  assertVue3IsHoisted(project)
  await journey(t, project, npm, { build: BUILD })
})

it("Vue CLI 4.5 on Vue 2.7, whose optional peer is Vue 3's compiler", async (t) => {
  const npm = managers('npm 10')
  npm.env.NODE_OPTIONS = '--openssl-legacy-provider'
  const project = example(t, 'vue-cli4', npm)
  await project.install()
  await project.run('npm install --save-exact vue@2.7.16 vue-template-compiler@2.7.16', npm.env)
  assertVue3IsHoisted(project)
  await journey(t, project, npm, { build: BUILD })
})

const SORT_IMPORTS = '@trivago/prettier-plugin-sort-imports'
for (const [tool, version, use] of [
  ['eslint-processor-vue-blocks', '0.1.2', "require('eslint-processor-vue-blocks')().preprocess(source, 'A.vue')"],
  // Its peer is optional, so npm does not install it unasked.
  [SORT_IMPORTS, '4.3.0 @vue/compiler-sfc@3.5.13', "require('@vue/compiler-sfc').parse(source).descriptor.source"],
]) {
  const worksIn = (project) => project.run(`node -e "const source = '<style>a {}</style>'; ${use}"`)
  const install = `npm install -D ${tool}@${version}`

  it(`${tool}, which has Vue 3's compiler for a peer`, async (t) => {
    const npm = managers('npm')
    const project = example(t, 'webpack', npm)
    await project.install()
    await project.run(install, npm.env)
    await worksIn(project)
    await journey(t, project, npm, { inspect: worksIn })
  })

  it(`${tool} can be installed after the switch`, async (t) => {
    const { project, run, vuepeg } = await smallProject(t, managers('npm'), { devDependencies: { vue: '2.7.16' } })
    await vuepeg('setup')
    await run(install)
    await run('npm ci --ignore-scripts')
    assert.match((await vuepeg('setup')).output, /loads vuepeg[^]*on vuepeg already/)
    await worksIn(project)
  })
}

it('Nuxt 2, which also builds where only `dependencies` are installed', async (t) => {
  const npm = managers('npm')
  const project = example(t, 'nuxt', npm)
  await project.install()
  project.remove('pages/index.vue')
  project.write('pages/index.js', "export { default } from '../src/App.vue'")
  async function inspect(checkout) {
    await checkout.run('npm prune --omit=dev --no-save', npm.env)
    assert.match((await checkout.run(`node -p "require('vue/compiler-sfc').parse({ source: '' })"`)).output, /styles/)
  }
  await journey(t, project, npm, { build: 'nuxt build', inspect })
})

it('Vite', async (t) => {
  const npm = managers('npm')
  const project = example(t, 'vite', npm)
  await project.install()
  await journey(t, project, npm, { build: 'vite build' })
})
