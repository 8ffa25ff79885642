// The stand-in for @vue/component-compiler-utils gives ES5, or an error. es5-meaning.test.js tests what the code does.
const assert = require('node:assert/strict')
const { SourceMap } = require('node:module')
const { test } = require('node:test')
const vm = require('node:vm')
const upstream = require('@vue/component-compiler-utils')
const upstreamCompiler = require('vue-template-compiler-2.6/build')
const vuepeg = require('vuepeg')
const { SOURCES, assertNoFaults } = require('../javascript/samples')
const { parsesAsEs5 } = require('../support/program')
const { installStandIns } = require('../../test-support/stand-ins')

const project = installStandIns('2.6.14')
const compiler = project.load('vue-template-compiler')
const standIn = project.load('@vue/component-compiler-utils')
const compile = (source, options) => standIn.compileTemplate({ source, filename: 'A.vue', compiler, ...options })
const compileUpstream = (source, options) =>
  upstream.compileTemplate({ source, filename: 'A.vue', compiler: upstreamCompiler, prettify: false, ...options })

const valueOf = (code, state) =>
  new Function(`'use strict';${code}\nreturn render`)().call({ ...state, _self: { _c: (_, data) => data.attrs.v } })

/** The value of the expression's lowered code. */
function evaluated(expression, state, options) {
  const { code, errors } = compile(`<p :v="${expression}"/>`, options)
  assert.deepEqual([errors, parsesAsEs5(code)], [[], true], code)
  return valueOf(code, state)
}

const NEWER = [
  '<x-y><p slot-scope="{ row, n = 1, ...rest }">{{ row }}</p></x-y>',
  '<p><b v-for="[a, b] in c"/></p>',
  '<p v-a="`b`" :[`c`]="d" @[`e`]="f(...g)">{{ h | i(...j) | k(l,) }}</p>',
  '<input v-model="a[`b${c}`]" :d.sync="e[[...f][0]]">',
  ...['`a${b}`', 'a => this.b + a', 'function (a) { return { a } }', '{ [a]: 1 }', '{ a() {} }', '{ ...a }']
    .concat(['[...a]', 'Math.max(...b)', 'a ** 2', "'\\u{1f600}'", 'async () => 1'])
    .concat(['0b1 + 0o7', '/a/u', 'a(b,)', 'new A(b,)', 'function (a,) {}', 'function (...b) {}', 'class A {}'])
    .map((expression) => `<p :v="${expression}"/>`),
  '<p @a="a(); let b = 1; const c = b; b **= c; try {} catch {}"/>',
  '<p @a="for (const { b } in c) try {} catch ({ d }) {}"/>',
]

test('each kind of newer syntax becomes ES5, in each kind of module', () => {
  for (const source of NEWER) {
    assert.ok(!parsesAsEs5(vuepeg.compileTemplate({ source }).code), source)
    for (const options of [{}, { isFunctional: true }, { optimizeSSR: true }]) {
      const { code, errors, tips } = compile(source, options)
      assert.deepEqual([errors, tips, parsesAsEs5(code)], [[], [], true], code)
    }
  }
})

test("the results are JavaScript's own, where upstream's are not", () => {
  const state = { set: new Set([1, 2]), map: new Map([['k', 3]]), money: { valueOf: () => 5, toString: () => '$5' } }
  for (const [expression, expected] of Object.entries({
    '[...set]': [1, 2],
    "[...'ab']": ['a', 'b'],
    '[0, ...map.keys()]': [0, 'k'],
    'Math.max(...set)': 2,
    '(([a]) => a)(set)': 1,
    '(([entry]) => entry)(map)': ['k', 3],
    '`${money}`': '$5',
  })) {
    assert.deepEqual(evaluated(expression, state), expected, expression)
    assert.notDeepEqual(valueOf(compileUpstream(`<p :v="${expression}"/>`).code, state), expected, expression)
  }
})

test("where JavaScript would throw, the results are upstream's, on which pages rely", () => {
  const state = { none: undefined, record: { 0: 'a' }, like: { 0: 'b', length: 1 }, f: (...given) => given }
  for (const expression of [
    '[...none]',
    '[1, ...null, ...2, ...record]',
    '[1, ...like, ...{ length: 0 }]',
    'f(...none)',
    'f(...null)',
    'f(...like)',
    'f(1, ...none)',
    'new Array(...none)',
    '(([a, b]) => [a, b])(record)',
    '(([a]) => a)(like)',
    '(([a]) => a)(false)',
  ]) {
    const expected = valueOf(compileUpstream(`<p :v="${expression}"/>`).code, state)
    assert.deepEqual(evaluated(expression, state), expected, expression)
  }
})

test("a `Set` and a `Map` like IE 11's can be spread, and an object needs no `Object.assign`", () => {
  const { code } = compile('<p :v="JSON.stringify([...set, ...map, { ...[1] }])"/>')
  const component = `{
    set: { size: 1, forEach: function (take) { take(1, 1) } },
    map: { size: 1, get: function () {}, forEach: function (take) { take(3, 2) } },
    _self: { _c: function (_, data) { return data.attrs.v } },
  }`
  const old = 'delete this.Symbol; delete Object.assign; delete Array.from;'
  assert.equal(vm.runInNewContext(`${old}${code}\nrender.call(${component})`), '[1,[2,3],{"0":1}]')
})

test('an `async` function without `await` gives a promise', async () => {
  const [resolves, rejects] = evaluated('[async (a = 1) => [a, this.b], async function () { throw 3 }]', { b: 2 })
  assert.deepEqual(await resolves(), [1, 2])
  await assert.rejects(rejects(), (thrown) => thrown === 3)
  assert.equal(evaluated('(async (a, { b }, c = 1) => a).length'), 2)
})

test("statements and classes, which are Bublé's, hold expressions that are ours", () => {
  const loop = '(() => { const all = []; for (let i = 0; i < 2; i++) all.push(() => [i, ...set]); return all })()'
  const state = { set: new Set(['a']) }
  assert.deepEqual(evaluated(loop, state).map((it) => it()), [[0, 'a'], [1, 'a']])
  assert.equal(evaluated('new (class { m([a] = set) { return (() => `${a}${this.m.length}`)() } })().m()', state), 'a0')
})

test("the author's names are not taken, whatever they are", () => {
  assert.deepEqual(evaluated('((_es5_items, _es5_1, [a]) => [..._es5_items, _es5_1, a])([1], 2, [3])'), [1, 2, 3])
})

test('`?.` and `??`, which upstream refuses, become ES5 too', () => {
  const source = '<p :v="[a?.b.c ?? `no ${d}`, e?.map(({ f }) => f?.g), { d }]"/>'
  const { code } = compile(source)
  assert.throws(() => compileUpstream(source), /Unexpected token/)
  assert.ok(parsesAsEs5(code), code)
  assert.deepEqual(valueOf(code, { d: 1, e: [{ f: { g: 2 } }, {}] }), ['no 1', [2, undefined], { d: 1 }])
})

test('each function that Bublé finishes goes back to its place, and they share its helpers', () => {
  const rest = (name) => `function () { try { throw { a: 1, ${name} } } catch ({ a, ...rest }) { return rest } }`
  const nested = '() => { const a = () => { const b = 0b10; return b }; return a() }'
  const expression = `['é😀,_part_,', ${rest('b')}, 0o7, ${rest('c')}, ${nested}].map((it) => it.call ? it() : it)`
  assert.deepEqual(evaluated(expression, { b: 2, c: 3 }), ['é😀,_part_,', { b: 2 }, 7, { c: 3 }, 2])
  assert.equal(compile(`<p :v="${expression}"/>`).code.match(/function objectWithoutProperties/g).length, 1)
})

test('the code of the optimizer becomes ES5 too', () => {
  const compilerOptions = { optimize: 'blocks', skipUnchangedChildren: true }
  const source = '<ul><li v-for="{ id } in rows" @click="() => f(id)">{{ `#${id}` }}</li><x-y @a="b">c</x-y></ul>'
  const { code } = compile(source, { compilerOptions })
  assert.ok(code.includes('require("vuepeg/runtime")') && parsesAsEs5(code), code)
})

test('`transpileOptions` have the effect that they have upstream', () => {
  for (const [expression, transpileOptions, kept] of [
    ['{ ...a }', { objectAssign: 'merge' }, 'merge({}'],
    ['[...b]', { transforms: { spreadRest: false } }, '[..._vm.b]'],
    ['`a${b}`', { transforms: { templateString: false } }, '`a${'],
    ['a => a', { transforms: { arrow: false } }, 'a => a'],
    ['{ [a]: 1 }', { transforms: { computedProperty: false } }, '{ [_vm.a]: 1 }'],
    ['function ({ a }) {}', { transforms: { parameterDestructuring: false } }, '({ a })'],
    ['function () { const a = 1 }', { transforms: { letConst: false } }, 'const a'],
    ['function* () {}', { transforms: { generator: false } }, 'function*'],
    ['a ** 2', { transforms: { exponentiation: false } }, '** 2'],
    ['function (a) { for (var b of a) f(b) }', { transforms: { dangerousForOf: true } }, '.length'],
    ['a`b`', { transforms: { dangerousTaggedTemplateString: true } }, '["b"]'],
    ['[a => `${a}`, ...b]', { target: { chrome: 52 } }, 'a => `${a}`, ...'],
    ['a.default', { target: { ie: 8 } }, "['default']"],
  ]) {
    const source = `<p :v="${expression}"/>`
    const has = ({ code }) => code.includes(kept)
    const made = [compileUpstream(source, { transpileOptions }), compile(source, { transpileOptions }), compile(source)]
    assert.deepEqual(made.map(has), [true, true, false], `${expression}\n${made[1].code}`)
  }
  const misspelt = { transpileOptions: { transforms: { arrows: true } } }
  assert.throws(() => compile('<p/>', misspelt), /Unknown transform 'arrows'/)
})

test('what cannot be lowered is an error, at its place', () => {
  for (const [expression, cause] of Object.entries({
    'tag`b`': /a tagged template.*`transpileOptions.transforms.templateString`/,
    'function* () {}': /a generator/,
    'async () => await a': /`await`/,
    '() => { for (const a of b); }': /`for…of`/,
    '/a/y': /the flag `y`/,
    '/\\p{L}/u': /in a regular expression/,
    '1n': /`BigInt\(1\)`/,
    'class { a = 1 }': /a class/,
    'class extends class {} {}': /after `extends`/,
    'class extends f(0b1) {}': /after `extends`/,
    '{ a() { super.a() } }': /`super`/,
    '(a = b) => { var b }': /declares a name/,
  })) {
    const source = `<p :a="b" :v="${expression}"/>`
    const { code, errors } = compile(source, { compilerOptions: { outputSourceRange: true }, isProduction: true })
    const messages = errors.map(({ msg }) => msg).join()
    assert.match(messages, RegExp(`^A\\.vue: This can't be lowered to ES5: .*${cause.source}`))
    assert.ok(source.slice(errors[0].start, errors[0].end).includes(expression) && parsesAsEs5(code), expression)
  }
  const { errors } = compile('<p :v="() => { const a = 1; a = 2 }"/>')
  assert.match(errors.join(), /^A\.vue: A statement or a class can't be lowered to ES5: a is read-only/)
})

const sourceMapTest = (handler) => () => {
  const template = `  <p :a="\`\${first}\`" @b="${handler}">\n  {{ third }}</p>`
  const file = `<script></script>\n<template>\n${template}\n</template>`
  project.write('A.vue', file)
  const { code, map } = compile(compiler.parseComponent(file).template.content, { filename: project.path('A.vue') })
  const placeOf = (text, offset) => {
    const lines = text.slice(0, offset).split('\n')
    return [lines.length - 1, lines.pop().length]
  }
  assert.ok(parsesAsEs5(code))
  for (const word of ['first', 'second', 'third']) {
    const found = new SourceMap(map).findEntry(...placeOf(code, code.indexOf(`.${word}`) + 1))
    assert.deepEqual([found.originalLine, found.originalColumn], placeOf(file, file.indexOf(word)), word)
  }
  assert.deepEqual(map.sourcesContent, [file])
}
test('the source map leads into the file', sourceMapTest('({ c = [...second] }) => f(c)'))
test("it does through oxc's lowering", sourceMapTest('({ c }) => second?.(c)'))
test("it does through Bublé's", sourceMapTest('({ c }) => { const d = [c]; f(...d, second) }'))

/** The bundler replaces `import(a)` and `import.meta`. */
const isEs5 = (code) => parsesAsEs5(code.replace(/\bimport\b/g, 'load'))

// Most code is taken for ES5 without a parse, so a wrong "yes" would reach the bundle.
for (const [name, all] of Object.entries(SOURCES)) {
  test(`${name}: ES5 stays as it is, and all else becomes ES5 or an error`, () => {
    const counts = { kept: 0, lowered: 0, refused: 0 }
    assertNoFaults(all(), ({ template: source }) => {
      const plain = vuepeg.compileTemplate({ source, compilerOptions: { target: '2.6' } })
      if (plain.errors.length > 0) return
      const { code, errors } = compile(source)
      const kind = errors.length > 0 ? 'refused' : isEs5(plain.code) ? 'kept' : 'lowered'
      counts[kind]++
      if (kind === 'refused') return (isEs5(plain.code) || !/lowered to ES5/.test(errors)) && errors
      return (kind === 'kept' ? code !== plain.code : !isEs5(code)) && code
    })
    assert.ok(counts.kept > 0 && counts.refused < counts.lowered, JSON.stringify(counts))
  })
}
