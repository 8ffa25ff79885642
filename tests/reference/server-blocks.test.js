// With `optimize: 'blocks'`, server code has its own ways to write attributes, classes, styles and text.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const reference = require('@vue/compiler-sfc')
const vuepeg = require('vuepeg')
const { correctionsOf } = require('../support/corrections')
const { samples, scope, Random } = require('../support/generator')

const VUES = { '2.7.16': ['vue', 'vue-server-renderer'], '2.6.14': ['vue-2.6', 'vue-server-renderer-2.6'] }
const SAMPLES = Number(process.env.SAMPLES ?? 600)

const ODD_TEXTS = ['<&">', "'", '\\', '\n', '\0', '\x7f', 'é名😀', '\ud800', '\u2028']
const TEXTS = ['', ' ', 'a', 'a b', 'false', 'none', 'caret', ...ODD_TEXTS]
const KEYS = ['a', 'b', 'c-d', 'color', 'opacity', 'zIndex', 'font-size', 'WebkitBox', 'display', '--myVar', 'a b']
const ODD_KEYS = ['', '1', '0', '<"&', 'é', 'constructor', '__proto__', 'aB']
const ATTRIBUTES = ['title', 'data-a', 'viewBox', 'disabled', 'hidden', 'draggable', 'contenteditable', 'translate']
const NAMES = ['v0', 'v1', 'v2', 'v3']

const anyKey = (random) => random.pick(random.chance(0.15) ? ODD_KEYS : KEYS)

function anyValue(random, depth = 0) {
  const inner = () => anyValue(random, depth + 1)
  const entries = () => Object.fromEntries(random.some(0, 3, () => [anyKey(random), inner()]))
  const plain = [
    ...Array(3).fill(() => random.some(1, 2, () => random.pick(TEXTS)).join('')),
    () => random.pick([0, -0, 1, 1.5, -3, 1e21, NaN, Infinity]),
    () => random.pick([null, undefined, true, false]),
    () => random.pick([new Date(0), () => 1, { toString: () => '<own>' }, Object('<'), 'color: red; top: 0']),
  ]
  const nested = [() => random.some(0, 3, inner), entries, () => Object.create(entries())]
  return random.pick(depth < 2 ? [...plain, ...nested] : plain)()
}

function anyTemplate(random) {
  const quoted = (text) => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", '\\x27').replaceAll('\\"', '\\x22')}'`
  const name = () => random.pick(NAMES)
  const leaf = () => (random.chance(0.7) ? name() : random.pick([quoted(random.pick(TEXTS)), '0', '2', 'null', '!v0']))
  const entry = () =>
    random.chance(0.85) ? `${quoted(anyKey(random))}: ${leaf()}` : random.pick([name(), `...${name()}`, '[v0]: v1'])
  // A second `__proto__` would be a syntax error.
  const object = () => `{ ${random.some(0, 3, entry).join(', ').replace(/(?<=__proto__.*)__proto__/g, 'a')} }`
  const list = () => `[${random.some(0, 3, () => random.pick([leaf, leaf, object, list])()).join(', ')}]`
  const attribute = () =>
    random.pick([
      () => [`:${random.pick(ATTRIBUTES)}`, name()],
      () => ['class', random.pick(['a', ' a  b ', ''])],
      () => [':class', random.pick([name, object, object, list])()],
      () => ['style', random.pick(['color: red', 'top: 0; fontSize: 1em;', "font: 'a'", ''])],
      () => [':style', random.pick([name, object, object, object, list])()],
      () => ['v-show', name()],
    ])()
  const element = () => {
    const attributes = [...new Map(random.some(1, 4, attribute))].map(([key, value]) => ` ${key}="${value}"`)
    const loop = random.chance(0.2) ? ` v-for="(v0, v1) in ${random.pick(['[v2, v3]', '2', 'v2'])}"` : ''
    const text = random.pick(['', `{{ ${name()} }}`, `&lt;{{ ${name()} }} "&amp;" {{ ${name()} }}`])
    return `<p${loop}${attributes.join('')}${random.chance(0.1) ? ` v-text="${name()}">` : `>${text}`}</p>`
  }
  return `<div>${random.some(1, 2, element).join('')}</div>`
}

function compile(compiler, source, compilerOptions) {
  const { code, errors } = compiler.compileTemplate({ source, optimizeSSR: true, prettify: false, compilerOptions })
  assert.deepEqual(errors, [], source)
  // There is no `require` here, since a server need not have vuepeg installed.
  return { code, ...new Function(`${code}\nreturn { render, staticRenderFns }`)() }
}

for (const [version, [vue, server]] of Object.entries(VUES)) {
  const Vue = require(vue)
  Vue.config.silent = true
  Vue.config.errorHandler = (error) => {
    throw error
  }
  // The renderers check that the package `vue` has their version, but their development builds don't.
  const renderer = require(`${server}/build.dev`).createRenderer()
  const html = (options) => renderer.renderToString(new Vue(options)).catch((error) => error.name)

  test(`any value gives the reference's HTML, on Vue ${version}`, async () => {
    const counts = { corrected: 0, threw: 0, specialised: 0 }
    for (let seed = 0; seed < SAMPLES; seed++) {
      const random = new Random(seed)
      const template = anyTemplate(random)
      const isCorrected = correctionsOf({ template, options: {} }, true).length > 0
      const expected = compile(isCorrected ? vuepeg : reference, template, {})
      const actual = compile(vuepeg, template, { optimize: 'blocks' })
      counts.corrected += isCorrected
      counts.specialised += actual.code.includes('_$')
      for (let turn = 0; turn < 8; turn++) {
        const values = Object.fromEntries(NAMES.map((name) => [name, anyValue(random)]))
        // A loop over these would not end.
        if (values.v2 > 100) values.v2 = 3
        const beforeCreate = function () {
          Object.assign(this, values)
        }
        const [wanted, got] = await Promise.all([expected, actual].map((page) => html({ ...page, beforeCreate })))
        assert.equal(got, wanted, `seed ${seed}: ${template}`)
        counts.threw += !wanted.startsWith('<')
      }
    }
    const { corrected, threw, specialised } = counts
    assert.ok(corrected < SAMPLES / 6 && threw < SAMPLES / 10 && specialised > SAMPLES * 0.8, JSON.stringify(counts))
  })

  test(`any template gives the HTML of ordinary code, on Vue ${version}`, async () => {
    for (const { template, options } of samples(SAMPLES / 2, { kinds: ['valid'] })) {
      const expected = compile(vuepeg, template, options)
      const actual = compile(vuepeg, template, { ...options, optimize: 'blocks' })
      const wanted = await html({ ...scope(), ...expected })
      assert.equal(await html({ ...scope(), ...actual }), wanted, template)
      assert.ok(wanted.startsWith('<'), template)
    }
  })
}
