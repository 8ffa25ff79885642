// What is particular to WebAssembly. `npm test -- wasm` runs the other tests on it too.
process.env.VUEPEG_ENGINE = 'wasm'
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { gzipSync } = require('node:zlib')
const reference = require('vue-template-compiler')
const { compile, compileTemplate, engine, parseComponent } = require('vuepeg')
const { WASM } = require('../../scripts/build/wasm')
const { call } = require('../../npm/vuepeg/engine/index')
const { wasmEngine } = require('../../npm/vuepeg/engine/wasm')
const { bounded } = require('../support/bounded')

const bytes = fs.readFileSync(WASM)
const nest = (times) => `<p>${'<b v-if="a" v-x>'.repeat(times)}{{ a }}${'</b>'.repeat(times)}</p>`
const assertWorks = () => assert.equal(compile(nest(2)).render, reference.compile(nest(2)).render)

test('the module is under 1.25 MB gzipped', () => {
  assert.equal(engine, 'wasm')
  const { length } = gzipSync(bytes)
  assert.ok(length < 1.25e6, `it has ${length} bytes`)
})

test('a panic is an error with its words, and spoils no later call', () => {
  for (let round = 0; round < 3; round++) {
    assert.throws(() => call('nonsense', ''), /engine stopped: panicked at .*no function `nonsense`/s)
    assertWorks()
  }
})

test('a trap in a call that a hook makes leaves the outer call alone', () => {
  const inner = []
  function transformNode() {
    assert.throws(() => call('nonsense', ''))
    inner.push(compile('<i>{{ b }}</i>').render)
  }
  assert.equal(compile(nest(2), { modules: [{ transformNode }] }).render, reference.compile(nest(2)).render)
  assert.deepEqual(inner, Array(3).fill("with(this){return _c('i',[_v(_s(b))])}"))
})

test('a template that overflows the stack is compiled on a deeper one, and each hook runs once', () => {
  const alone = wasmEngine(() => new WebAssembly.Module(bytes))
  assert.match(alone.call('compile', nest(499))[0], /too-deep-for-wasm/, 'it must be too deep for this stack')

  const run = (compiler) => {
    const calls = []
    const modules = [{ transformNode: () => void calls.push('node'), genData: () => `n:${calls.push('data')},` }]
    const directives = { x: (element) => void (element.props = [{ name: 'x', value: String(calls.push('x')) }]) }
    return [compiler(nest(499), { modules, directives }).render, calls]
  }
  assert.deepEqual(run(compile), run(reference.compile))
  assertWorks()
})

test('a caller that has used nearly all the stack gets the code, or a RangeError', () => {
  const expected = reference.compile(nest(100)).render
  function fromTheBrink() {
    try {
      return fromTheBrink()
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
      return compile(nest(100)).render
    }
  }
  assert.equal(fromTheBrink(), expected)
  assertWorks()
})

test('text crosses whole: a byte order mark, a lone surrogate, and more than the memory holds at first', () => {
  // Only a block that loses its indentation comes back from Rust, which has U+FFFD for a lone surrogate.
  const contentOf = (text) => parseComponent(`<a>${text}</a>`, { deindent: true }).customBlocks[0].content
  assert.equal(contentOf('\n  a\ufeff汉😀\ud800\0\n  b'), '\na\ufeff汉😀\ufffd\0\nb')
  assert.equal(contentOf('\ufeff汉😀\ud800\0'), '\ufeff汉😀\ud800\0')
  const placesOfErrors = (text) => compile(text, { outputSourceRange: true }).errors.map((it) => [it.code, it.start])
  assert.deepEqual(placesOfErrors('\ufeff<p>😀{{ ) }}</p>'), [['invalid-expression', 9]])
  assert.deepEqual(placesOfErrors('<p>汉😀\ud800</p>'), [['lone-surrogate', 6]])
  assert.equal(compile('<p>\ufeff汉😀 a</p>').render, `with(this){return _c('p',[_v("\ufeff汉😀 a")])}`)
  const source = '<p>{{ a }}</p>'
  assert.deepEqual(compileTemplate({ source: `\ufeff${source}` }).map.sourcesContent, [`\ufeff${source}`])
  const long = `<p>${'汉'.repeat(4e6)}</p>`
  assert.ok(compile(long).render === reference.compile(long).render)
})

test('an instance that a huge template has swollen is not kept', () => {
  const [during, after] = bounded(() => {
    const memories = []
    const { Instance } = WebAssembly
    WebAssembly.Instance = function (...args) {
      const instance = new Instance(...args)
      memories.push(instance.exports.memory)
      return instance
    }
    const { compile } = require('vuepeg')
    compile(`<div>${'<p :a="b">{{ c }}</p>'.repeat(200_000)}</div>`)
    compile('<p/>')
    return memories.map(({ buffer }) => buffer.byteLength)
  }, null)
  assert.ok(during > 64 << 20 && after < 8 << 20, `${during} bytes, then ${after}`)
})
