const assert = require('node:assert/strict')
const { test } = require('node:test')
const { SourceMapConsumer } = require('source-map-js')
const { compileTemplate } = require('vuepeg')
const { templates } = require('../../test-support/corpus')

/** Reads the text from a line (from 1) and a column (from 0) on, to the end of the line or to another column. */
function reader(text) {
  const lines = text.split(/\r\n|\r|\n/)
  return (line, column, end) => lines[line - 1].slice(column, end)
}

/** Each mapping, as the code and the source from there to the end of the line, and the source before it. */
function pairs({ code, map, source }) {
  const [inCode, inSource] = [reader(code), reader(source)]
  const found = []
  new SourceMapConsumer(map).eachMapping(({ generatedLine, generatedColumn, originalLine: line, originalColumn }) => {
    if (!line) return
    const generated = inCode(generatedLine, generatedColumn)
    found.push([generated, inSource(line, originalColumn), inSource(line, 0, originalColumn)])
  })
  return found
}

test('each word of an expression or handler maps to its place', () => {
  const source = [
    '<div title="😀 汉" :a="w1 &amp;&amp; w2.w3" @b="w4(); w5 = { w6 }" v-html="w7.w8">',
    '  <p v-for="(w9, w10) in w11" :[w12]="w13 | f(w14)">&lt; {{ w15 +',
    '    w16 }} <input v-model="w17.w18"></p><p v-if="w19" v-once>{{ w20 /* unusual */ }}</p>',
    `  <p v-html="'<b>' + w21.w22 + '&lt;' + w23"/><p v-text="'(' + w24 &amp;&amp; w25"/>`,
    `  <x-y v-model="w26['&lt;' + w27].w28" :a.sync="w29[w30 &amp; w31]"/>`,
    '</div>',
  ].join('\r\n')
  for (const options of [{}, { optimizeSSR: true }, { isFunctional: true }]) {
    const result = compileTemplate({ source, filename: 'A.vue', ...options })
    assert.deepEqual([result.map.sources, result.map.sourcesContent], [['A.vue'], [source]])
    const mapped = new Set()
    for (const [code, written] of pairs(result)) {
      const word = /^(?:_vm\.)?(w\d+)/.exec(code)?.[1]
      if (word) assert.equal(/^\w+/.exec(written)[0], word, code)
      mapped.add(word)
    }
    for (const word of result.code.match(/\bw\d+/g)) assert.ok(mapped.has(word), word)
  }
})

test('on the corpus, a name of the component maps to that name, or to the v-model that copies it', () => {
  let [count, copies] = [0, 0]
  for (const { template: source } of templates()) {
    for (const [code, written, before] of pairs(compileTemplate({ source }))) {
      const name = /^_vm\.([a-z]\w*)/.exec(code)?.[1]
      if (!name) continue
      count++
      if (/^\w*/.exec(written)[0] === name) continue
      // The v-model of a checkbox or radio button repeats its `value`, `true-value` and `false-value`.
      const isCopy = before.endsWith('v-model="') && new RegExp(`:(true-|false-)?value="${name}\\b`).test(source)
      assert.ok(isCopy, `${code.slice(0, 40)} maps to ${written}`)
      copies++
    }
  }
  assert.ok(count > 22000, `only ${count} names are mapped`)
  assert.equal(copies, 36)
})
