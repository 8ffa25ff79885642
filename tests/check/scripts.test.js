// What a component's scripts mean for its module: the names of <script setup>, and TypeScript.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { compileScript, compileTemplate, parse } = require('@vue/compiler-sfc')
const { transformSync } = require('esbuild')
const { check } = require('../..')
const { scratch, vuepeg } = require('../support/command')
const { htmlOf, instanceOf } = require('./support/render')

function saved(t, source) {
  const file = path.join(scratch(t), 'App.vue')
  fs.writeFileSync(file, source)
  return file
}

function moduleOf(t, source, ...flags) {
  const { stdout, stderr, status } = vuepeg(['compile', saved(t, source), ...flags])
  assert.deepEqual([stderr, status], ['', 0])
  return stdout
}

test("the command binds the names of <script setup> as Vue's compiler does", (t) => {
  const source = `<template><div :a="[title, props, shared, plain, rest, first, Kind, Shape, count, go, all, ref]">
    <my-form/><my-list/><my-box/><my-tab/><title-bar/><not-bound/></div></template>
    <script lang="ts">export const shared = 1; export default { data: () => ({ plain: 1 }) }</script>
    <script setup lang="ts">
    import { reactive, ref } from 'vue'
    import * as all from 'x'
    import type { Shape } from 'x'
    import MyForm from './MyForm.vue'
    import { MyList, MyTab, TitleBar } from 'x'
    const props = defineProps<{ title: string }>()
    const myForm = ref(), myList = reactive({}), myBox = f(), MyBox = () => {}, myTab = ref()
    const [first, { ...rest }] = f()
    let count = 0
    enum Kind { A }
    function go() { const plain = 2 }
    </script>`
  const descriptor = parse({ source, filename: 'App.vue', sourceMap: false })
  const { bindings } = compileScript(descriptor, { id: 'app' })
  const options = { source: descriptor.template.content, filename: 'App.vue', bindings, prettify: false }
  const { code } = compileTemplate(options)
  const tidy = (text) => transformSync(text.replace(/^export .*/m, ''), { minifyWhitespace: true }).code
  assert.equal(tidy(moduleOf(t, source)), tidy(code))
  assert.match(code, /_setup\.MyForm/)
})

const TYPED = `<template>
  <p :title="(first<string>(names) as string)!.toUpperCase()" @a="(event?: Event): void => first(names)">
    <b v-for="name in <string[]>names" :id="({ name } satisfies object).name">{{ name!.length }}</b>
  </p>
</template>
<script setup lang="ts">
const names = ['ab', 'c']
const first = <T,>(list: T[]) => list[0]
</script>`
const PAGE = '<p title="AB"><b id="ab">2</b><b id="c">1</b></p>'

test("the command's module for a component in TypeScript is JavaScript, and renders", async (t) => {
  assert.equal(await htmlOf(instanceOf(TYPED, moduleOf(t, TYPED))), PAGE)
  const { render } = JSON.parse(vuepeg(['compile', saved(t, TYPED), '--format', 'json']).stdout)
  assert.doesNotThrow(() => new Function(render))
  assert.equal(vuepeg(['compile', saved(t, TYPED.replace(' lang="ts"', ''))]).status, 1)
})

test('the build tools, which pass no `isTS`, get JavaScript for it too', async (t) => {
  const { compileTemplate: ours } = require('../../npm/vuepeg/stand-ins')
  const compile = (source) => {
    const descriptor = parse({ source, filename: 'App.vue', sourceMap: false })
    const { bindings } = compileScript(descriptor, { id: 'app' })
    const options = { source: descriptor.template.content, filename: saved(t, source), bindings }
    return ours(options, { folder: __dirname, line: '2.7.', fallback: '2.7' })
  }
  const render = (source) => htmlOf(instanceOf(source, `${compile(source).code}\nexport { render, staticRenderFns }`))
  assert.equal(await render(TYPED), PAGE)
  // Without the types this is valid too, as two comparisons.
  assert.equal(await render(TYPED.replace(/<p[^]*<\/p>/, '<p :id="first<string>(names)"/>')), '<p id="ab"></p>')
  assert.equal(compile('<template><p :a="b as C"/></template><script>export default {}</script>').errors.length, 1)
})

test("the API's check reads the project, and soon sees that it has changed", (t) => {
  const source = '<template><p>{{ t }}</p></template><script>export default {}</script>'
  const filename = saved(t, source)
  const codes = (options) => check(source, options).warnings.map(({ code }) => code)
  assert.deepEqual(codes({ filename }), ['undefined-name'])
  fs.writeFileSync(path.join(path.dirname(filename), 'main.js'), 'Vue.prototype.t = 1')
  const later = Date.now() + 60_000
  t.mock.method(Date, 'now', () => later)
  assert.deepEqual(codes({ filename }), [])
})
