// Code that the JavaScript parser is slow on is refused before it is parsed, and long flat code never is.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { bounded } = require('../support/bounded')

/** Runs in a process of its own. */
const compileAll = (calls) =>
  calls.map(({ source, ...options }) => {
    const compilerOptions = { outputSourceRange: true, ...options.compilerOptions }
    const { code, errors } = require('vuepeg').compileTemplate({ source, ...options, compilerOptions })
    return { code, errors: errors.map((error) => error.code) }
  })
const errorsOf = (calls) => bounded(compileAll, calls).map(({ errors }) => errors)

const nest = (open, close) => (times) => `${open.repeat(times)}a${close.repeat(times)}`
const list = (times, item) => Array.from({ length: times }, (_, index) => item(index)).join('')
const PLACES = [
  (code) => `<p :a="${code}"/>`,
  (code) => `<p :z="z as Z">{{ ${code} }}</p>`,
  (code) => `<p @a="b(${code})"/>`,
  (code) => `<p><b v-for="{ c = ${code} } in d" :class="[${code}]"/></p>`,
]

// The code, a size that compiles, and one that would stall.
const GUESSES = {
  'type arguments around defaults': [nest('f<(a=', ')'), 2, 40],
  'type arguments around patterns': [nest('f<([a=', '])'), 1, 40],
  'function types around defaults': [nest('a as (b=', ')=>c'), 0, 90],
  'patterns around defaults': [nest('({a=', '})=>1'), 2, 40],
  'arrows that may end a condition': [nest('a?(b):c=>(', '):d'), 2, 90],
  'a list of comparisons': [(times) => `[${'a < b,'.repeat(times)}]`, 30, 20_000],
}

for (const [name, [make, small, large]] of Object.entries(GUESSES)) {
  test(`TypeScript: ${name}`, () => {
    for (const compilerOptions of [{}, { optimize: 'blocks' }]) {
      const calls = (size) => PLACES.map((place) => ({ source: place(make(size)), isTS: true, compilerOptions }))
      for (const errors of errorsOf(calls(small))) assert.deepEqual(errors, [])
      for (const errors of errorsOf(calls(large))) assert.equal(errors[0], 'expression-too-complex')
    }
  })
}

test('in JavaScript, a list of comparisons has no limit', () => {
  assert.deepEqual(errorsOf([{ source: `<p :a="[${'a<b,'.repeat(20_000)}]"/>` }]), [[]])
})

test('a regular expression has 250 named groups, and a class 250 private names', () => {
  const groups = (times) => `/${list(times, (index) => `(?<a${index}>b)`)}/`
  const names = (times) => `class{${list(times, (index) => `#a${index};m${index}(){this.#a${index}}`)}}`
  for (const make of [groups, names]) {
    const found = errorsOf([250, 251, 30_000].map((times) => ({ source: `<p :a="${make(times)}"/>` })))
    assert.deepEqual(found, [[], ['expression-too-complex'], ['expression-too-complex']])
  }
})

const SLASHES = ['i++ / 2', 'a.if(b) / 2', '({}) / 2', 'function () {} / 2', '(() => { if (a) /[(]/.test(b) })()']
const flat = (first, times) => `<div>${first}${'<p :b="c" @click="d(e)">{{ f }}</p>'.repeat(times)}</div>`

test('a slash that only a parser can read makes no long template too deep', () => {
  const calls = SLASHES.map((slash) => ({ source: flat(`<b @a="x = ${slash}; delete a.b"/>`, 15_000) }))
  assert.deepEqual(errorsOf(calls), SLASHES.map(() => []))
})

test('nor does it keep new syntax from being lowered, even with little memory', () => {
  const sources = SLASHES.map((slash) => flat(`<b :a="a?.b" :c="${slash}"/>`, 12_000))
  // V8 reserves more addresses than that for any WebAssembly.
  const shell = process.platform === 'linux' && require('vuepeg').engine === 'native' ? 'ulimit -v 4000000' : undefined
  const results = bounded(compileAll, sources.map((source) => ({ source, lowerSyntax: true })), { shell })
  for (const { code, errors } of results) {
    assert.deepEqual([errors, code.includes('?.'), code.includes('_vm.f')], [[], false, true])
  }
})

test('one handler may have any number of them', () => {
  assert.deepEqual(errorsOf([{ source: `<p @a="${'{}/b/;'.repeat(20_000)}"/>` }]), [[]])
})
