// The plugins in small mocks of their bundlers, for what tests/toolchain can't arrange.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const vite = require('vuepeg/vite')
const webpack = require('vuepeg/webpack')
const { Warnings } = require('../../npm/vuepeg/plugins/warnings')
const { installStandIns } = require('../../test-support/stand-ins')

const COMPONENT = '<template><p data-a data-b>{{ a }}</p></template>'

/** A project whose Vue plugin compiles with `compileTemplate`, after a pause. */
function viteProject({ name = '@vitejs/plugin-vue2', version = '2.3.4', compileTemplate } = {}) {
  const project = installStandIns('2.7.16')
  project.write(`node_modules/${name}/package.json`, JSON.stringify({ version }))
  project.write(`node_modules/${name}/index.js`, '')
  const compiler = project.load('@vue/compiler-sfc')
  /** Gives the Vue plugin, once vuepeg's has seen it after `others`. */
  return (options, build = { sourcemap: true }, others = []) => {
    const vue = {
      name: 'vite:vue2',
      async transform(source, filename) {
        await new Promise((resolve) => setTimeout(resolve, 5))
        const template = { source: compiler.parseComponent(source).template.content, filename }
        const { code } = (compileTemplate || compiler.compileTemplate)(template)
        return { code: `const _sfc_main = {}\n${code.replace('render', '_sfc_render')}`, map: { mappings: '' } }
      },
    }
    vite(options).configResolved({ root: project.path(), command: 'build', build, plugins: [...others, vue] })
    return vue
  }
}

/** Has webpack 4 build a template's module twice, as a watcher does. */
function buildTwice(vueLoaderVersion, useSourceMap) {
  const project = installStandIns('2.7.16')
  project.write('node_modules/vue-loader/package.json', JSON.stringify({ version: vueLoaderVersion }))
  const loaders = ['loaders/templateLoader', 'index'].map((name) => ({
    loader: project.path(`node_modules/vue-loader/lib/${name}.js`),
  }))
  const module = { loaders, resource: project.path('App.vue?vue&type=template'), useSourceMap }
  const errors = []
  const buildModule = { tap: (_, call) => [module, {}, module].forEach((built) => call(built)) }
  const compilation = { tap: (_, call) => call({ errors, hooks: { buildModule } }) }
  const options = { devtool: 'cheap-module-source-map', output: {} }
  webpack().apply({ hooks: { compilation, afterCompile: { tap() {} } }, context: project.path(), options })
  return { chain: module.loaders.map(({ loader }) => loader.match(/([\w-]+)\.js$/)[1]), errors }
}

test('wrong options are refused before a build starts', () => {
  for (const plugin of [vite, webpack]) {
    assert.throws(() => plugin({ warning: true }), /no option `warning`. It takes .*warnings/)
    assert.throws(() => plugin({ optimize: 'block' }), /`optimize` can't be "block"/)
    assert.throws(() => plugin({ stripAttributes: 'data-test' }), /stripAttributes` must be an array of strings/)
  }
})

test('a plugin that is added twice, or is not called, is refused', () => {
  const plugins = [vite({ warnings: true }), vite()]
  assert.throws(() => plugins[0].configResolved({ plugins }), /twice/)
  assert.throws(() => webpack().apply({ hooks: {}, options: { plugins: [webpack(), webpack()] } }), /twice/)
  assert.throws(() => webpack({ hooks: {}, options: {} }), /needs a call/)
})

test('every Vue plugin of a build gets its options, and keeps none of an earlier build', async () => {
  const configure = viteProject()
  const attributesBy = async (vue) => String((await vue.transform(COMPONENT, '/App.vue')).code.match(/data-./g))
  const first = configure({ stripAttributes: ['data-a'] })
  const second = configure({ stripAttributes: ['data-b'] }, {}, [first])
  assert.deepEqual([await attributesBy(first), await attributesBy(second)], ['data-a', 'data-a'])
  configure({}, {}, [first])
  assert.equal(await attributesBy(first), 'data-a,data-b')
})

test('a tool that the plugin does not know is refused by name', () => {
  assert.throws(() => viteProject({ version: '3.0.0' })(), /the build uses @vitejs\/plugin-vue2 3\.0\.0/)
  const fork = '@pedrolamas/plugin-vue2'
  assert.throws(() => viteProject({ name: fork, version: '3.0.0' })(), /the build uses @pedrolamas\/plugin-vue2 3/)
  assert.throws(() => vite().configResolved({ command: 'serve', plugins: [{ name: 'vite:vue' }] }), /needs @vitejs/)
  assert.throws(() => new webpack().apply({ options: {} }), /for webpack 4 and 5/)
  const rspack = { hooks: {}, webpack: { rspackVersion: '0.7.5' } }
  assert.throws(() => webpack().apply(rspack), /the build uses @rspack\/core 0\.7\.5/)
})

test('without maps or options, the Vue plugin is left alone', () => {
  assert.equal(viteProject({ version: '3.0.0' })({}, {}).load, undefined)
})

test('a project that is not on vuepeg is told so', async () => {
  const vue = viteProject(require('@vue/compiler-sfc'))({ stripAttributes: ['data-a'] })
  await assert.rejects(vue.transform(COMPONENT, '/App.vue'), /another compiler .* `npx vuepeg setup`/)
})

test('two builds that meet at a file keep their own options', async () => {
  const configure = viteProject()
  const builds = ['data-a', 'data-b'].map((name) => configure({ stripAttributes: [name] }))
  const modules = await Promise.all(builds.map((vue) => vue.transform(COMPONENT, '/App.vue')))
  assert.deepEqual(modules.map(({ code }) => String(code.match(/data-./g))), ['data-b', 'data-a'])
  assert.deepEqual(modules[0].map.sourcesContent, [COMPONENT])
})

test("webpack's chain is left alone without maps or options, and is not added to twice", () => {
  assert.deepEqual(buildTwice('15.11.1', false), { chain: ['templateLoader', 'index'], errors: [] })
  assert.deepEqual(buildTwice('15.11.1', true).chain, ['lines-loader', 'templateLoader', 'template-loader', 'index'])
})

test('a vue-loader that the plugin does not know is left alone, and is one error', () => {
  const { chain, errors } = buildTwice('17.4.2', true)
  assert.deepEqual([chain, errors.length], [['templateLoader', 'index'], 1])
  assert.match(errors[0].message, /the build uses vue-loader 17\.4\.2/)
})

test("warnings follow a change to a mixin, and leave out what is not the project's", () => {
  const project = installStandIns('2.7.16')
  const script = "<script>import mixin from './mixin.js'; export default { mixins: [mixin] }</script>"
  const component = `${script}\n<template lang="pug">\np\n  b(@click="save") \x1b[2J\n</template>`
  const others = ['node_modules/a/App.vue', '.nuxt/App.vue']
  project.write('package.json', '{}')
  project.write('src/App.vue', component)
  for (const file of others) project.write(file, COMPONENT + '<script>export default {}</script>')
  project.write('src/mixin.js', 'export default { methods: { save() {} } }')
  const warnings = new Warnings(project.path())
  const of = (file) => warnings.of(project.path(file), {})
  assert.deepEqual(['src/App.vue', ...others].flatMap(of), [])

  project.write('src/mixin.js', 'export default {}')
  warnings.changed(project.path('src/logo.svg'))
  assert.deepEqual(of('src/App.vue'), [], 'it was checked again for nothing')
  warnings.changed(project.path('src/mixin.js'))
  const [message, ...more] = of('src/App.vue')
  assert.match(message, /App\.vue:4:13: .*`save`.*\[undefined-name\]\n[^]*\n4 .*␛\[2J\n.* \^{4}$/m)
  assert.deepEqual(more, [])
})

test('warnings follow the removal of a global, however soon after the last check', (t) => {
  let now = Date.now()
  t.mock.method(Date, 'now', () => ++now)
  const project = installStandIns('2.7.16')
  project.write('package.json', '{}')
  project.write('src/App.vue', `${COMPONENT}<script>export default {}</script>`)
  project.write('src/main.js', "import Vue from 'vue'; Vue.prototype.a = 1")
  const warnings = new Warnings(project.path())
  assert.deepEqual(warnings.of(project.path('src/App.vue'), {}), [])
  project.write('src/main.js', '')
  warnings.changed(project.path('src/main.js'))
  assert.match(String(warnings.of(project.path('src/App.vue'), {})), /`a`.*undefined-name/)
})
