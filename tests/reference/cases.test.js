const assert = require('node:assert/strict')
const { test } = require('node:test')
const vue = require('vue-template-compiler')
const { compile, ssrCompile } = require('vuepeg')
const { readCases } = require('../support/cases')
const { correctionsOf } = require('../support/corrections')
const { differences, isValid } = require('../support/differences')

const INHERITED = /constructor|__proto__|valueOf|hasOwnProperty/
const EXCUSES = { 'false-error': 'false alarm', 'silent-loss': 'lost markup' }
const codeOf = ({ render, staticRenderFns }) => JSON.stringify([render, staticRenderFns])

/** The reference trips over a name that every object inherits, so it is given another in its place. */
function assertOrdinaryName(template, options, fault) {
  const [name] = INHERITED.exec(template)
  const ours = codeOf(compile(template, options))
  const expected = codeOf(vue.compile(template.replace(name, 'ordinary'), options)).replaceAll('ordinary', name)
  assert.equal(ours, expected)
  if (fault === 'throws') assert.throws(() => vue.compile(template, options), TypeError)
  else if (fault === 'wrong-code') assert.notEqual(codeOf(vue.compile(template, options)), ours)
  else assert.notDeepEqual(vue.compile(template, options).errors, [])
}

const withUnclosedTag = new Set()

for (const { name, template, options, verdict, reference, corrections = [] } of readCases('templates')) {
  test(name, () => {
    for (const compiled of [compile(template, options), ssrCompile(template, options)]) {
      assert.ok(compiled.errors.length > 0 || isValid(compiled), compiled.render)
    }
    const { errors } = compile(template, options)
    assert.equal(errors.length > 0 ? 'error' : 'ok', verdict, errors.join('\n'))
    if (reference && name.startsWith('prototype/')) return assertOrdinaryName(template, options, reference)
    const found = [false, true].flatMap((ssr) => correctionsOf({ template, options }, ssr))
    assert.deepEqual([...new Set(found)].sort(), corrections)
    for (const outputSourceRange of [false, true]) {
      const found = differences({ template, options: { ...options, outputSourceRange } })
      if (found.some(({ excuse }) => excuse === 'unclosed tag')) withUnclosedTag.add(name)
      const others = found.map((it) => it.excuse ?? it).filter((it) => !['unclosed tag', 'corrected'].includes(it))
      // Once for client code and once for server code.
      assert.deepEqual(others, EXCUSES[reference] ? [EXCUSES[reference], EXCUSES[reference]] : [])
    }
  })
}

test('few cases have ranges that differ after an unclosed tag', () => {
  assert.ok(withUnclosedTag.size <= 12, [...withUnclosedTag].join())
})
