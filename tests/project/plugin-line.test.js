// The line that `setup` prints for adding the plugin.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { fakeProject } = require('./support/project')

const PLUGIN = "require('vuepeg/webpack')()"
const WEBPACK = { 'vue-loader': '15.9.8', webpack: '4.47.0' }
const FOR_WEBPACK = `webpack.config.js plugins: [new VueLoaderPlugin(), ${PLUGIN}]`

/** Each file and its line. `brought` has the packages that the first of `packages` depends on. */
function advice(t, packages, brought = {}) {
  const own = { vue: '2.6.14', vuepeg: '0.1.0', 'vue-template-compiler': '2.6.14', ...packages }
  const [[name, version]] = Object.entries(packages)
  const project = fakeProject(t, own)
  project.write(`node_modules/${name}/package.json`, { name, version, dependencies: brought })
  for (const [name, version] of Object.entries(brought)) {
    project.write(`node_modules/${name}/package.json`, { name, version })
  }
  const { stdout, stderr, status } = project.run('setup --dry-run')
  assert.equal(status, 0, stderr)
  return Array.from(stdout.matchAll(/plugin to (.*):\n\n +(.*)/g), ([, file, line]) => `${file} ${line}`)
}

test("prints the plugin's line for the project's bundler, if it has one that the plugin knows", (t) => {
  assert.deepEqual(advice(t, WEBPACK), [FOR_WEBPACK])
  const [forVite] = advice(t, { 'vite-plugin-vue2': '2.0.3' })
  assert.match(forVite, /^vite.config.js plugins: \[createVuePlugin\(\), vuepeg\(\)\]/)
  assert.deepEqual(advice(t, { ...WEBPACK, 'vue-loader': '14.2.4' }), [])
  assert.deepEqual(advice(t, { ...WEBPACK, webpack: '3.12.0' }), [])
})

for (const [name, version, line] of [
  ['@nuxt/webpack', '2.18.1', `nuxt.config.js build: { plugins: [${PLUGIN}] }`],
  ['@vue/cli-service', '4.5.19', `vue.config.js configureWebpack: { plugins: [${PLUGIN}] }`],
  ['@quasar/app', '2.4.4', `quasar.conf.js build: { extendWebpack(config) { config.plugins.push(${PLUGIN}) } }`],
  ['laravel-mix', '6.0.49', `webpack.mix.js mix.webpackConfig({ plugins: [${PLUGIN}] })`],
  ['@symfony/webpack-encore', '4.7.0', `webpack.config.js Encore.addPlugin(${PLUGIN})`],
]) {
  test(`prints the line of ${name}, and not that of webpack`, (t) => {
    assert.deepEqual(advice(t, { [name]: version, ...WEBPACK }), [line])
  })
}

test('tells Rsbuild from the Rspack that it brings', (t) => {
  const ending = "    // import vuepeg from 'vuepeg/webpack'"
  const rsbuild = { '@rsbuild/core': '1.7.6', '@rsbuild/plugin-vue2': '1.1.1' }
  assert.deepEqual(advice(t, rsbuild, { ...WEBPACK, '@rspack/core': '1.7.12' }), [
    `rsbuild.config.js tools: { rspack: { plugins: [vuepeg()] } }${ending}`,
  ])
  assert.deepEqual(advice(t, { '@rspack/core': '2.4.0', ...WEBPACK }), [
    `rspack.config.js plugins: [new VueLoaderPlugin(), vuepeg()]${ending}`,
  ])
})

test("prints the line of VuePress, after the app's own if there is an app", (t) => {
  const [vuepress, core] = [{ vuepress: '1.9.10' }, { '@vuepress/core': '1.9.10' }]
  const line = `.vuepress/config.js configureWebpack: { plugins: [${PLUGIN}] }`
  assert.deepEqual(advice(t, vuepress, { ...core, ...WEBPACK }), [line])
  assert.deepEqual(advice(t, { ...vuepress, ...WEBPACK }, core), [FOR_WEBPACK, line])
})

test("knows the fork of Vite's plugin", (t) => {
  const packages = { '@pedrolamas/plugin-vue2': '2.4.1', vue: '2.7.16', '@vue/compiler-sfc': '2.7.16' }
  assert.match(String(advice(t, packages)), /^vite.config.js plugins: \[vue\(\), vuepeg\(\)\]/)
})
