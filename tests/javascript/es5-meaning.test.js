// Lowered code gives the values that JavaScript gives, with the same side effects in the same order.
// Its oracle is the engine, and that of Node 14 and 16 gets some of this syntax wrong, so it is not in tests/stand-ins.
// SAMPLES sets how many expressions are generated, and FROM the first seed.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const vm = require('node:vm')
const { component, es2015Expression } = require('../support/generator/es2015')
const { parsesAsEs5 } = require('../support/program')
const { installStandIns } = require('../../test-support/stand-ins')

const COUNT = Number(process.env.SAMPLES ?? 3000)
const FROM = Number(process.env.FROM ?? 0)
const utils = installStandIns('2.6.14').load('@vue/component-compiler-utils')

/** All that code can tell of a value, without running a getter. */
function described(value, state, depth = 0) {
  if (typeof value === 'function') return `a function of ${value.length}`
  if (Object(value) !== value) return `${typeof value} ${String(value)}`
  const name = Object.keys(state).find((key) => key !== 'out' && state[key] === value)
  if (name || value === state || depth > 8) return name ?? 'the component'
  const properties = Reflect.ownKeys(value).map((key) => {
    const { value: inner, ...kind } = Object.getOwnPropertyDescriptor(value, key)
    const flags = Object.keys(kind).filter((flag) => kind[flag])
    return `${String(key)} (${flags.map((flag) => flag[0]).join('')}): ${described(inner, state, depth + 1)}`
  })
  const kind = Array.isArray(value) ? 'array' : Object.getPrototypeOf(value) === state.record ? 'heir' : ''
  return `${kind}{${properties}}`
}

/** Gives a function that runs a module's `render` on a new component. */
function browser({ isOld, hasSymbol }) {
  const context = vm.createContext()
  const newComponent = vm.runInContext(`'use strict';(${component})`, context)
  vm.runInContext("Function.prototype.toString = () => 'a text that lowering changes'", context)
  if (!hasSymbol) vm.runInContext('delete globalThis.Symbol; delete Object.getOwnPropertySymbols', context)
  return (code) => {
    const { state, trace } = newComponent(isOld)
    const render = vm.compileFunction(`${code}\nreturn render`, [], { parsingContext: context })()
    const value = render.call(state).attrs.v
    return [described(value, state), described(state.out, state), ...trace.map((it) => described(it, state))]
  }
}

/** The expression as its author wrote it. `with` finds the component's names, and the rest is strict code. */
const asWritten = (expression) =>
  `function render() {
    with (this) return (function () { 'use strict'; return { attrs: { v: ${expression} } } }).call(this)
  }`

for (const [name, isOld] of Object.entries({ "in today's browsers": false, 'without `Symbol`': true })) {
  test(`generated expressions keep their meaning ${name}`, () => {
    const [before, after] = [browser({ isOld, hasSymbol: true }), browser({ isOld, hasSymbol: !isOld })]
    const counts = { compared: 0, changed: 0 }
    const helpers = new Set()
    for (let seed = FROM; seed < FROM + COUNT; seed++) {
      const expression = es2015Expression(seed)
      const { code, errors } = utils.compileTemplate({ source: `<p :v="${expression}"/>` })
      const sample = `seed ${seed}: ${expression}\n${code.split('\nfunction ')[0]}`
      assert.deepEqual(errors, [], sample)
      assert.ok(parsesAsEs5(code), sample)
      let expected
      try {
        expected = before(asWritten(expression))
      } catch (error) {
        // As for the pattern `[a]` on a number. Lowered code is more tolerant.
        assert.equal(error.name, 'TypeError', `${sample}\n${error}`)
        continue
      }
      let actual
      assert.doesNotThrow(() => (actual = after(`'use strict';${code}`)), sample)
      assert.deepEqual({ sample, results: actual }, { sample, results: expected })
      counts.compared++
      counts.changed += Number(!code.replace(/_vm\./g, '').includes(expression))
      for (const [helper] of code.matchAll(/(?<=^function _es5_)\w+/gm)) helpers.add(helper)
    }
    assert.ok(counts.compared > 0.8 * COUNT && counts.changed > 0.5 * COUNT, JSON.stringify(counts))
    assert.equal([...helpers].sort().join(' '), 'call construct copy define items iterate key member method steps')
  })
}
