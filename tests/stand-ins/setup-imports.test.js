// `<script setup>` gives its template each import that it uses, and none that may be a type.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const reference = require('@vue/compiler-sfc')
const { templates } = require('../../test-support/corpus')
const { installStandIns } = require('../../test-support/stand-ins')

const sfc = installStandIns('2.7.16').load('@vue/compiler-sfc')

const NAMES = ['used', 'vUsed', 'UsedCard', 'Type', 'Component', 'unused']
const fileWith = (html, lang = 'ts', names = NAMES) =>
  `<template>${html}</template><script setup lang="${lang}">import { ${names} } from 'a'</script>`
const split = (source) => sfc.parse({ source, filename: 'A.vue' })
const scriptOf = (source) => sfc.compileScript(split(source), { id: 'a', sourceMap: false })
const given = ({ content }) => content.match(/__sfc: true,(.*) }/)[1].split(', ').filter(Boolean)

for (const [html, expected] of [
  ['<p :[used]="1"/>', ['used']],
  ['<p @[used]="f"/>', ['used']],
  ['<p v-other:[used]="1"/>', ['used']],
  ['<my-card><template #[used]>a</template></my-card>', ['used']],
  ['<p :used/>', ['used']],
  ['<my-card v-model:[used]="a"/>', ['used']],
  ['<used-card <!-- why --> v-used :a="used"/>', ['used', 'vUsed', 'UsedCard']],
  [`<p>{{ "it's" + used + 'a' }}</p>`, ['used']],
  ['<p @click="if (a) b = { c: used }"/>', ['used']],
  ['<p ref="used"/>', ['used']],
  ['<component :is="used" v-for="unused in a" :key="unused">Type</component>', ['used']],
]) {
  test(html, () => {
    for (const lang of ['ts', 'jsx']) assert.deepEqual(given(scriptOf(fileWith(html, lang))), expected)
  })
}

test('a type is not given', () => {
  const html = '<my-card v-slot="{ a }: Type" :b="f<Type>(used as Type)" @c="(d: Type) => d"/>'
  assert.deepEqual(given(scriptOf(fileWith(html))), ['used'])
})

test('on real templates, each import that the code reads is given', () => {
  for (const { template: source } of templates()) {
    const words = new Set(sfc.compileTemplate({ source }).code.match(/(?<=_vm\.)[a-z]\w*/g))
    const tags = Array.from(source.matchAll(/<([A-Z]\w*)/g), ([, tag]) => tag)
    const script = scriptOf(fileWith(source, 'ts', [...new Set([...words, ...tags])]))
    const read = reference.compileTemplate({ source, bindings: script.bindings, prettify: false }).code
    const missed = (read.match(/(?<=\b_setup\.)\w+/g) ?? []).filter((name) => !given(script).includes(name))
    assert.deepEqual(missed, [], source)
  }
})

test('a hot update renews the script when the template starts to use an import', () => {
  const { imports } = scriptOf(fileWith('<p/>'))
  const reloads = ['<p :[used]="1"/>', '<p :a="b"/>'].map((html) => split(fileWith(html)).shouldForceReload(imports))
  assert.deepEqual(reloads, [true, false])
})

test('an import that stands only between other delimiters is an error', () => {
  const errorsOf = (source) => {
    const { bindings } = scriptOf(fileWith(source))
    return sfc.compileTemplate({ source, bindings, compilerOptions: { delimiters: ['[[', ']]'] } }).errors
  }
  assert.match(errorsOf('<p>[[ used ]]</p>')[0], /the import `used`.*`delimiters`/)
  assert.deepEqual(errorsOf('<p :a="used">[[ used ]]</p>'), [])
})
