// Whole `.vue` files go through the calls that vue-loader makes, and give upstream's program.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const vuepeg = require('vuepeg')
const { components } = require('../../test-support/corpus')
const { correctionsOf } = require('../support/corrections')
const { olderProgram, parsesAsEs5 } = require('../support/program')
const { installStandIns } = require('../../test-support/stand-ins')

const TEMPLATE = `<template>
  <p :title="title" @click="n++">
    <my-card v-for="row in rows" :key="row" v-model="n" v-focus>{{ { n, row } }}</my-card>
  </p>
</template>`
const IMPORTS = "import { ref } from 'vue'\nimport MyCard from './MyCard.vue'"
const SETUP = 'const n = ref(1), rows = [1], vFocus = {}'
const SCRIPTS = {
  'setup()': `<script>export default { props: ['title'], setup() { return { n: 1, rows: [] } } }</script>`,
  'data()': '<script>export default { data() { return { n: 1 } }, computed: { rows: () => [] } }</script>',
  '<script setup>': `<script setup>${IMPORTS}\n${SETUP}\ndefineProps(['title'])</script>`,
  'both scripts': `<script>const title = 'a'\nexport default {}</script><script setup>${IMPORTS}\n${SETUP}</script>`,
  'TypeScript, setup()': `<script lang="ts">export default { setup() { return { n: 1 as number } } }</script>`,
  'TypeScript, setup': `<script setup lang="ts">${IMPORTS}\n${SETUP}\ndefineProps<{ title: string }>()</script>`,
  'no script': '',
}
const OURS = Object.entries(SCRIPTS).map(([name, script]) => ({ name: `${name}.vue`, source: TEMPLATE + script }))

const MODES = {
  development: { isProduction: false },
  'production, on the server': { isProduction: true, optimizeSSR: true },
}

/** What vue-loader 15 does with a file. On Vue 2.7 it gives no `compiler`, and on 2.6 there is no `compileScript`. */
function load(utils, compiler, { name: filename, source }, mode) {
  const descriptor = utils.parse({ source, filename, compiler, sourceRoot: 'src', needMap: true })
  const { template, script, scriptSetup, styles } = descriptor
  // Copied now, since `compileScript` may change them.
  const blocks = JSON.parse(JSON.stringify({ template, script, scriptSetup: scriptSetup ?? null, styles }))
  if (!template || template.src || template.lang) return { blocks }
  const hasScript = utils.compileScript && (script || scriptSetup)
  const { bindings } = hasScript ? utils.compileScript(descriptor, { id: '1a', isProd: mode.isProduction }) : {}
  const scopeId = styles.some(({ scoped }) => scoped) ? 'data-v-1a' : null
  const { code, errors } = utils.compileTemplate({
    source: template.content,
    filename,
    compiler,
    compilerOptions: { outputSourceRange: true, scopeId, comments: undefined },
    transformAssetUrls: true,
    isFunctional: template.attrs.functional && 'true',
    prettify: false,
    bindings,
    ...mode,
  })
  assert.deepEqual(errors, [], filename)
  return { blocks, code, bindings }
}

/** The stand-in splits files with upstream's `parse`, whose cache would hand it the reference's result. */
function withOwnCache(request) {
  const file = require.resolve(request)
  delete require.cache[file]
  const loaded = require(file)
  delete require.cache[file]
  return loaded
}

const isCorrected = ({ template }, mode) =>
  Boolean(template) && correctionsOf({ template }, mode.optimizeSSR).length > 0

const reference = withOwnCache('@vue/compiler-sfc')

for (const [modeName, mode] of Object.entries(MODES)) {
  test(`Vue 2.7, ${modeName}`, () => {
    const standIn = installStandIns('2.7.16').load('@vue/compiler-sfc')
    const counts = { compiled: 0, withBindings: 0, withScriptSetup: 0 }
    for (const file of [...OURS, ...components()]) {
      const [ours, theirs] = [standIn, reference].map((utils) => load(utils, undefined, file, mode))
      assert.deepEqual(ours.blocks, theirs.blocks, file.name)
      assert.equal(ours.code === theirs.code, !isCorrected(file, mode), file.name)
      counts.compiled += Number(Boolean(theirs.code))
      counts.withBindings += Number(Boolean(theirs.bindings))
      counts.withScriptSetup += Number(/_setup\./.test(theirs.code))
    }
    assert.deepEqual(counts, { compiled: 1107 + OURS.length, withBindings: 1111, withScriptSetup: 6 })
  })

  test(`Vue 2.6, ${modeName}`, () => {
    const installed = installStandIns('2.6.14').load
    const sides = [
      [installed('@vue/component-compiler-utils'), installed('vue-template-compiler')],
      [require('@vue/component-compiler-utils'), require('vue-template-compiler-2.6/build')],
    ]
    const shared = ({ template, script, styles }) =>
      [template, script, ...styles].map((block) => block && [block.content, block.attrs, block.map])
    const counts = { same: 0, lowered: 0 }
    for (const file of [...OURS, ...components()]) {
      const [ours, theirs] = sides.map(([utils, compiler]) => load(utils, compiler, file, mode))
      assert.deepEqual(shared(ours.blocks), shared(theirs.blocks), file.name)
      if (!theirs.code) continue
      assert.ok(parsesAsEs5(ours.code), file.name)
      // The tests of `verify` compare the two lowerings.
      const isLowered = !parsesAsEs5(vuepeg.compileTemplate({ source: ours.blocks.template.content }).code)
      counts[isLowered ? 'lowered' : 'same']++
      if (isLowered) continue
      assert.equal(olderProgram(ours.code) === olderProgram(theirs.code), !isCorrected(file, mode), file.name)
    }
    assert.deepEqual(counts, { same: 833, lowered: 274 + OURS.length })
  })
}
