// Each difference on purpose is named by `verify`, and hides no other fault in the same template.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { KNOWN_IN_CODE } = require('../../npm/vuepeg/commands/verify/known-in-code')
const { KNOWN_IN_ES5 } = require('../../npm/vuepeg/commands/verify/known-in-es5')
const { KNOWN_IN_TEMPLATE } = require('../../npm/vuepeg/commands/verify/known-in-template')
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
    ['variable in a pattern', handler('[...a] = b')],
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
    ['variable in a pattern', handler('({ a } = b)')],
    ['garbles', handler('[...a] = b')],
    ['`a **= b`', handler('a **= b')],
    ['valueOf', component('{{ `a${b}` }}')],
    ['spreads only', handler('f(...a)')],
    ['by index', component('<p v-for="[a, b] in c"/>')],
    ['`async`', component('<p :a="async () => this.f()"/>')],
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
  const reasons = [...KNOWN_IN_CODE, ...KNOWN_IN_ES5, ...KNOWN_IN_TEMPLATE].flatMap(({ reason }) => reason ?? [])
  assert.deepEqual(reasons.filter((reason) => !words.some((some) => reason.includes(some))), [])
})

const LOWERED = [
  'x + `x${x}x${x ? x : 1}` + x',
  '[x, ...x, x, ...[x]]',
  'x(...x) + x.x(x, ...x) + x()[x](...x) + new x(x, ...x) + (f => f(...x))',
  '{ x: x, ...x, [x]: x, x() { return x } }',
  '{ ...x, get x() { return x } }',
  '(a => this.x + (() => arguments[x]))',
  '({ x: a, x: { x: b = x }, x: [c, d = x, ...e], ...f }, g) => [a, b, c, d, e, f, g, x]',
  '({ x: a } = x, ...b) => x(a, b, ...arguments)',
  '([x.x, x.x = x] = x)',
  'function () { var { x: a } = x(), [b] = x(); return a + b + x }',
  'async () => x',
  '/x/s',
]

test('a lowering is no excuse for any part of what it lowers', (t) => {
  // Each `x` is the marker once, and otherwise a name of its own.
  const variants = LOWERED.flatMap((code) =>
    code.match(/\bx\b/g).map((_, chosen) => {
      let at = 0
      return code.replace(/\bx\b/g, () => (at++ === chosen ? 'marker' : `x${at}`))
    }),
  )
  const files = variants.map((code, index) => [`${100 + index}.vue`, `<template><p :a="${code}"/></template>`])
  const project = fakeProject(t, { vue: '2.6.14' }, Object.fromEntries(files))
  const [sound, faulty] = [project.verify(), project.verify({ fault: 'wrong marker' })]
  assert.deepEqual(variants.filter((_, index) => sound.components[index].result === 'different'), [])
  assert.deepEqual(variants.filter((_, index) => faulty.components[index].result !== 'different'), [])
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
