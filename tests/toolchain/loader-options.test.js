// vue-loader with a framework's options, and with its steps spread over processes and builds.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, it } = require('node:test')
const Vue = require('vue-2.6')
const { Project } = require('../../test-support/project')
const { switchOver } = require('./support/suite')

describe('vue-loader on Vue 2.6', () => {
  const project = new Project()
  fs.cpSync(path.join(__dirname, 'loader-options'), project.directory, { recursive: true })
  const script = (attributes = '') =>
    `<script${attributes}>export default { data: () => ({ a: 'a', T: 1 }), methods: { f: () => 'called' } }</script>`
  project.write('src/Native.vue', `<template><Label :text="\`\${a}!\`" ios:color="red"/></template>${script()}`)
  project.write('src/Mini.vue', `<template><input :value="a" :b.prop="a"></template>${script()}`)

  /** Gives webpack's output, and the data of the component's root. */
  async function build(settings) {
    const { output } = await project.run(`webpack --env ${settings}`)
    const module = {}
    new Function('module', project.read('dist/main.js'))(module)
    return { output, data: new Vue(module.exports.default)._render().data }
  }
  const [NATIVESCRIPT, TARO] = ['entry=Native.vue framework=nativescript', 'entry=Mini.vue framework=taro']
  const expected = {}
  switchOver(project, async () => {
    for (const settings of [NATIVESCRIPT, TARO]) expected[settings] = (await build(settings)).data
  })

  it("uses NativeScript's compiler, and says so", async () => {
    const { output, data } = await build(NATIVESCRIPT)
    assert.deepEqual([data, data.attrs.text], [expected[NATIVESCRIPT], 'a!'])
    assert.equal(output.match(/compiled by nativescript-vue-template-compiler/g).length, 1)
  })

  it("honours Taro's `mustUseProp`", async () => {
    const { data } = await build(TARO)
    assert.deepEqual([data, data.attrs], [expected[TARO], { value: 'a' }])
  })

  it('knows the language of a `<template src>`, in a worker and from the cache of an earlier build', async () => {
    async function idAfter(file, text) {
      project.write(`src/${file}`, text)
      return (await build('entry=External.vue threads')).data.attrs.id
    }
    const external = (attributes) => `<template src="./external.html"></template>${script(attributes)}`
    project.write('src/external.html', '<p :id="f<T>(a)"/>')
    assert.equal(await idAfter('External.vue', external(' lang="ts"')), 'called')
    // The component comes from the cache now, so no process splits it.
    assert.equal(await idAfter('external.html', '<p :id="f<T> (a as string)"/>'), 'called')
    assert.equal(await idAfter('external.html', '<p :id="f<T> (a)"/>'), 'called')
    // And now the template would.
    assert.equal(await idAfter('External.vue', external()), false)
    const inline = `<template><p :id="f<T> (a)"/></template>${script(' lang="mts"')}`
    assert.equal(await idAfter('External.vue', inline), 'called')
  })

  it("stops when an install has put Vue's compiler back", async () => {
    const manifest = JSON.parse(project.read('package.json'))
    delete manifest.overrides['vue-template-compiler']
    manifest.devDependencies['vue-template-compiler'] = '2.6.14'
    project.write('package.json', JSON.stringify(manifest))
    assert.match((await project.update('fail')).output, /back on Vue's compiler/)
    assert.match((await project.fail('webpack --env entry=Mini.vue')).output, /Vue's own .* Run `npx vuepeg setup`/)
  })
})
