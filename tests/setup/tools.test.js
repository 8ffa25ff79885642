// The larger toolchains, on npm. tests/toolchain goes on to try their pages.
const assert = require('node:assert/strict')
const { it } = require('node:test')
const { example, journey } = require('./support/journey')
const { useManagers } = require('./support/managers')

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
  await project.run('npm install -D @vue/compiler-sfc@3.5.48 && npm uninstall @vue/compiler-sfc', npm.env)
  assertVue3IsHoisted(project)
  await journey(t, project, npm, { build: BUILD })
})

it("Vue CLI 4.5 on Vue 2.7, whose optional peer is Vue 3's compiler", async (t) => {
  const npm = managers('npm 10')
  npm.env.NODE_OPTIONS = '--openssl-legacy-provider'
  const project = example(t, 'vue-cli4', npm)
  await project.run('npm install --save-exact vue@2.7.16 vue-template-compiler@2.7.16', npm.env)
  assertVue3IsHoisted(project)
  await journey(t, project, npm, { build: BUILD })
})

it('Nuxt 2, which also builds where only `dependencies` are installed', async (t) => {
  const npm = managers('npm')
  const project = example(t, 'nuxt', npm)
  await project.run(npm.frozen, npm.env)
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
  await project.run(npm.frozen, npm.env)
  await journey(t, project, npm, { build: 'vite build' })
})
