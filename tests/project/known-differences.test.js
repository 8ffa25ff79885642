// Each difference on purpose is named by `verify`, and hides no other fault in the same template.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { KNOWN_IN_CODE } = require('../../npm/vuepeg/verify/known-in-code')
const { KNOWN_IN_TEMPLATE } = require('../../npm/vuepeg/verify/known-in-template')
const { readCases } = require('../support/cases')
const { fakeProject } = require('./support/project')

const component = (html, attributes = '', rest = '') =>
  `<template${attributes}><div :title="marker">${html}</div></template>${rest}`
const handler = (code) => component(`<a @click="${code}"/>`)

/** For each Vue, words from a reason, and a component that shows it. */
const CASES = {
  '2.7.16': [
    ['local variable from', handler('() => { for (let i = 0; i < 2; i++) f(i) }')],
    ['local variable from', handler('() => { try { f() } catch (e) { g(e) } }')],
    ['misses the component', handler('[...a] = b')],
    ['outer context', component('<my-card inline-template><p>{{ a }}</p></my-card>', ' functional')],
    ['undeclared `_setup`', component('{{ a }}', ' functional', '<script setup>const a = 1</script>')],
    ['bound URL', component(`<img :src='"./a" + b + ".svg#c"'>`)],
    ['has a fragment', component('<svg><use href="./my icons.svg#home"/></svg>')],
    ['underscores', component('a __render__ b')],
    ['BigInt', component('{{ BigInt(a) }}')],
    ['named `_vm`', component('<p v-for="_vm in a">{{ b }}</p>')],
    ['__proto__', component('<p :a="{ __proto__ }"/>')],
    ['at a comma', component('<img srcset="/w_300,h_200/a.jpg 2x">')],
    ['error in code that works', handler('items.delete(b)')],
  ],
  '2.7.3': [
    ['static trees no `_c`', component('<p><b>a</b></p>', ' functional')],
    ['indentation', '<template>\n  <pre :title="marker">\n    a\n  </pre>\n</template>'],
  ],
  '2.6.14': [
    ['misses the component', handler('[...a] = b')],
    ['no `this`', handler('f(...a)')],
    ['twice', handler('a.b(...c)')],
  ],
  '2.6.12': [
    ['only the first argument', component('<a @click.stop="f"/>')],
    ['non-breaking', component('a&nbsp;&nbsp;b')],
    ['foreignObject', component('<svg><foreignObject><p>a</p></foreignObject></svg>')],
  ],
  '2.6.7': [['stale', component('<my-card v-for="a in b"><template #c="d">{{ a }}</template></my-card>')]],
  '2.6.5': [['event of a key', component('<a @keyup.enter="f()"/>')]],
  '2.6.3': [['no scope', component('<my-card><template #a>b</template></my-card>')]],
}

function projectOf(t, vue, sources) {
  const files = sources.map((source, index) => [`${10 + index}.vue`, source])
  return fakeProject(t, { vue, '@vue/cli-service': '4.5.19' }, Object.fromEntries(files))
}

for (const [vue, cases] of Object.entries(CASES)) {
  test(`on Vue ${vue}`, (t) => {
    const project = projectOf(t, vue, cases.map(([, source]) => source))
    const [sound, faulty] = [project.verify(), project.verify({ fault: 'wrong marker' })]
    for (const [index, [words, source]] of cases.entries()) {
      const found = sound.components[index]
      assert.ok(found.reasons.length === 1 && found.reasons[0].includes(words), `${source}\n${JSON.stringify(found)}`)
      assert.equal(faulty.components[index].result, 'different', source)
    }
  })
}

test('every known difference has a case', () => {
  const words = Object.values(CASES).flatMap((cases) => cases.map(([some]) => some))
  const reasons = [...KNOWN_IN_CODE, ...KNOWN_IN_TEMPLATE].map(({ reason }) => reason)
  assert.deepEqual(reasons.filter((reason) => !words.some((some) => reason.includes(some))), [])
})

test("where Vue's compiler gives no program, there is none to compare with", (t) => {
  const reasonOn = (vue, html) => String(projectOf(t, vue, [component(html)]).verify().components[0].reasons)
  assert.match(reasonOn('2.6.14', '{{ a?.b }}'), /vuepeg compiles it/)
  assert.match(reasonOn('2.7.16', '{{ 010 }}'), /vuepeg reports it/)
})

for (const vue of ['2.7.16', '2.6.14']) {
  test(`on Vue ${vue}, a correction is the reason for its difference`, (t) => {
    const rows = readCases('right-code').filter(({ options, typescript }) => !options?.delimiters && !typescript)
    const sources = rows.map(({ template, mode }) => component(template, mode === 'functional' ? ' functional' : ''))
    const files = Object.fromEntries(sources.map((source, index) => [`${100 + index}.vue`, source]))
    const project = fakeProject(t, { vue, '@vue/cli-service': '4.5.19', 'vue-server-renderer': vue }, files)
    const [sound, faulty] = [project.verify(), project.verify({ fault: 'wrong marker' })]
    const hiding = []
    for (const [index, { kind }] of rows.entries()) {
      const { result, reasons } = sound.components[index]
      assert.equal(result, 'on-purpose', `${sources[index]}\n${JSON.stringify(sound.components[index])}`)
      assert.match(reasons.join('\n'), RegExp(`^Line \\d+: .+ \\[${kind}]$`, 'm'), sources[index])
      if (faulty.components[index].result !== 'different') hiding.push(sources[index])
    }
    assert.deepEqual(hiding, [])
  })
}
