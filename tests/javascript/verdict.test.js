// A template has errors exactly when the reference reports a true one, or the code is not valid JavaScript.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { correctionsOf, onlyLosesMarkup } = require('../support/corrections')
const { SOURCES, assertNoFaults, parses, quietly } = require('./samples')

const isValid = ({ render, staticRenderFns }) => [render, ...staticRenderFns].every((code) => parses(code))

/** The attributes under `v-pre`, as the reference quotes them. */
function verbatimAttributes(node, inPre) {
  if (node?.type !== 1) return []
  const own = inPre || node.pre ? Object.entries(node.attrsMap).map(([name, value]) => `${name}="${value}"`) : []
  return own.concat(node.children.flatMap((child) => verbatimAttributes(child, inPre || node.pre)))
}

function isFalseAlarm(message, verbatim) {
  if (message.startsWith('avoid using JavaScript unary operator')) return true
  const [, attribute] = /^(?:invalid|avoid)[^]*?(?:Raw| in) expression: ([^]*?)\n?$/.exec(message) ?? []
  if (verbatim.includes(attribute)) return true
  const [, name, value] = /^((?:v-|[:@#])[^]*?)="([^]*)"$/.exec(attribute) ?? []
  if (!name || name === 'v-for') return false
  if (/^(v-slot|#)/.test(name) && parses(value, '')) return true
  if (/^(@|v-on:)/.test(name) && parses(value)) return true
  // It checks a value with its filters as if they were JavaScript, and after a `return` that a line break ends.
  const unfiltered = /^(:|v-bind:)/.test(name) ? value.replace(/(?<!\|)\|\s*[\w$-]+\s*(?=\(|\||$)/g, '|f') : value
  return !/^(v-slot$|#)/.test(name) && parses(`return ${unfiltered.trim()}`)
}

/** Calls `count` with the reason, if the verdicts may differ. */
function wrongVerdict({ name, template, options, reference: referenceFault }, count) {
  // The reference trips over these names. tests/reference/cases.test.js has them.
  if (referenceFault && name.startsWith('prototype/')) return
  const ours = vuepeg.compile(template, options)
  const theirs = quietly(() => reference.compile(template, options))
  const verbatim = verbatimAttributes(theirs.ast, false)
  const reasons = theirs.errors.map((it) => it.msg ?? it).filter((message) => !isFalseAlarm(message, verbatim))
  if (!isValid(theirs)) reasons.push('V8 refuses the code')
  if (theirs.errors.length > 0 && reasons.length === 0) count('false alarm')
  if (ours.errors.length > 0 === reasons.length > 0) return
  if (correctionsOf({ template, options }).length > 0) return count('corrected')
  return onlyLosesMarkup({ template, options }) ? count('lost markup') : { ours: ours.errors, reasons }
}

function silentlyInvalid({ template, options }) {
  const isSilent = (compiled) => compiled.errors.length === 0 && !isValid(compiled)
  return ['compile', 'ssrCompile'].find((method) => isSilent(vuepeg[method](template, options)))
}

// The largest share of the samples whose verdicts may differ for each reason.
const SHARES = {
  'the corpus': { 'false alarm': 0, corrected: 0, 'lost markup': 0 },
  'the cases': { 'false alarm': 0.02, corrected: 0.01, 'lost markup': 0.015 },
  'generated templates': { 'false alarm': 0.005, corrected: 0.01, 'lost markup': 0.025 },
  'generated JavaScript': { 'false alarm': 0.07, corrected: 0.02, 'lost markup': 0.001 },
}

for (const [name, all] of Object.entries(SOURCES)) {
  test(`errors are the reference's true ones and V8's, on ${name}`, () => {
    let total = 0
    const counts = { 'false alarm': 0, corrected: 0, 'lost markup': 0 }
    assertNoFaults(all(), (sample) => (total++, wrongVerdict(sample, (reason) => void counts[reason]++)))
    const isBounded = Object.entries(SHARES[name]).every(([reason, share]) => counts[reason] <= total * share)
    assert.ok(isBounded, `${JSON.stringify(counts)} of ${total}`)
  })
  test(`no errors means valid code, on ${name}`, () => assertNoFaults(all(), silentlyInvalid))
}

test('code that only V8 refuses gets an error, and its valid kin get none', () => {
  const VALUES = '[k]=m {k}=m ([k]=m) [0] {k:0} [k] k a?[0]:k [0]?a:k [0].k f([0]) a=[0]'.split(' ')
  const templates = VALUES.flatMap((value) => [
    `<p><b v-for="m in a" :key="${value}"><b v-once>a</b></b></p>`,
    `<p><b v-for="m in ${value}"/><slot :a="1" v-bind="${value}"/><x-y :is="${value}" :a="[0]" v-on="${value}"/></p>`,
    ...VALUES.flatMap((first) => [`<p :a="f(${first}, ${value})"/>`, `<p>{{ ${first} | f(${value}) }}</p>`]),
  ])
  for (const count of [32_767, 32_768]) templates.push(`<p :a="/${'(a)'.repeat(count)}/"/>`)
  let refused = 0
  for (const template of templates) {
    const compiled = vuepeg.compile(template)
    assert.equal(compiled.errors.length === 0, isValid(compiled), template.slice(0, 200))
    refused += !isValid(compiled)
  }
  assert.ok(refused > 10, `only ${refused} are refused`)
})

test("a v-for's verdict is the reference's, whatever else the template holds", () => {
  const HEADS = ['...b', '(...b)', '(a, ...b)', 'b = 1', '(a, b = 1)', '(a, b, ...c)', '(a, b,)', '[b]', '(a, [b])', '']
  for (const head of HEADS) {
    for (const more of ['', '{{ delete z.z }}']) {
      const template = `<div><p v-for="${head} of a"/>${more}</div>`
      assert.equal(wrongVerdict({ name: head, template }, () => {}), undefined, template)
    }
  }
})
