const assert = require('node:assert/strict')
const { test } = require('node:test')
const reference = require('@vue/compiler-sfc')
const otherCompiler = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { Random } = require('../support/generator')

const { compileTemplate } = vuepeg
const EMPTY = 'var render = function () {}\nvar staticRenderFns = []\n'

function assertSameCode(options) {
  const asked = { filename: 'a.vue', prettify: false, ...options }
  const { code, errors } = compileTemplate(asked)
  assert.deepEqual(errors, [])
  assert.equal(code, reference.compileTemplate(asked).code, JSON.stringify(options))
}

function inProduction(call) {
  process.env.NODE_ENV = 'production'
  try {
    return call()
  } finally {
    delete process.env.NODE_ENV
  }
}

const errorsOf = (source, options) =>
  compileTemplate({ source, compilerOptions: { outputSourceRange: true }, ...options }).errors.map(
    ({ code, start, end }) => [code, source.slice(start, end)],
  )

test('the code has the spellings that tools search for', () => {
  const source = '<v-btn><img src="./a.png"></v-btn>'
  const { code } = compileTemplate({ source, transformAssetUrls: true, prettify: true })
  for (const text of [
    'var render =',
    'var staticRenderFns =',
    'render._withStripped',
    'require("./a.png")',
    "_c('v-btn'",
  ]) {
    assert.ok(code.includes(text), text)
  }
})

test('text that spells __render__ is kept', () => {
  assert.match(compileTemplate({ source: '<p>a __render__ b</p>' }).code, /"a __render__ b"/)
})

test('bindings of <script setup>', () => {
  const source = '<p><my-card v-for="n in list" :a="{ count, title, n }" @b="count++; go(n)" v-model="count"/></p>'
  const kinds = { MyCard: 'setup-const', count: 'setup-ref', n: 'setup-let', title: 'props', go: 'setup-maybe-ref' }
  assertSameCode({ source, bindings: kinds })
  assertSameCode({ source, bindings: { ...kinds, __isScriptSetup: false } })
  assertSameCode({ source: source.replace('go(n)', 'go(n /* why */)'), bindings: kinds })
  assertSameCode({ source, compilerOptions: { bindings: kinds } })
  assert.match(compileTemplate({ source: '<p>{{ constructor }}</p>', bindings: kinds }).code, /_vm\.constructor/)
})

test('isFunctional may be a string', () =>
  assertSameCode({ source: '<p><b>a</b>{{ props.a }}</p>', isFunctional: 'true' }))

test('TypeScript is accepted when it is asked for', () => {
  const source = '<x-y #default="{ a }: Props"><p :a="(b as Row<T>).c!" @d="(e: Event) => f<T>(e, a)"/></x-y>'
  for (const options of [{ isTS: true }, { transpileOptions: { plugins: ['typescript'] } }]) {
    const { code } = compileTemplate({ source, ...options })
    for (const text of ['({ a }: Props)', '(_vm.b as Row<T>).c!', '(e: Event) => _vm.f<T>(e, a)']) {
      assert.ok(code.includes(text), code)
    }
  }
  assert.equal(errorsOf(source).length, 3)
})

test('asset URLs become what they become in the reference', () => {
  const parts = [
    '.',
    '..',
    '/',
    '/',
    '~',
    '@',
    'a',
    'b.png',
    '#',
    '?',
    ' ',
    ',',
    ' 2x',
    '\n',
    'é',
    '%20',
    "'",
    '\\',
    '|',
  ]
  const starts = ['./', './', '../', '~', '~/', '@/', '', '/', '//h.io/', 'https://h.io/', 'data:', ' DATA:', '#']
  const bases = [undefined, undefined, '/', '/base/', 'base', '../up', 'https://CDN.io:8080/x/?q', '//cdn.io']
  const random = new Random(1)
  let [compared, srcsets] = [0, 0]
  for (let count = 0; count < 1500; count++) {
    const url = `${random.pick(starts)}x${random.some(0, 5, () => random.pick(parts)).join('')}`
    // For an empty path the reference writes "null", and in a srcset it reads an escaped backslash as half of `\n`.
    if (/,\s*~?([/\\#?]|\s|$)/.test(url.replace(/,\s+/g, ','))) continue
    // docs/differences.md has these two, and the next test the right code for them.
    if (/[ '|].*#/s.test(url)) continue
    const srcset = /,[^\s,]/.test(url) ? './a.png' : (srcsets++, url)
    assertSameCode({
      source: `<a href="${url}"><img src="${url}" srcset="${srcset}, ./c.png 2x"><video poster="${url}" :src="a"/></a>`,
      transformAssetUrls: true,
      transformAssetUrlsOptions: { base: random.pick(bases), includeAbsolute: random.chance(0.3) },
      optimizeSSR: random.chance(0.2),
    })
    compared++
  }
  assert.ok(compared > 1300 && srcsets > 1250, `only ${compared} URLs, ${srcsets} in a srcset`)
})

test('a URL stays whole, and a file keeps its name', () => {
  const IMAGE = 'https://h.io/w_300,h_200/a.jpg'
  const VALUES = {
    [`srcset="${IMAGE} 1x,${IMAGE} 2x"`]: `${IMAGE} 1x, ${IMAGE} 2x`,
    'srcset="//h.io/a,/b.jpg, ./c.png 2x"': '//h.io/a,/b.jpg, [./c.png] 2x',
    'srcset="data:image/png;base64,/9j/4A== 1x, ./b,c.png 2x"': 'data:image/png;base64,/9j/4A== 1x, [./b,c.png] 2x',
    'srcset="./a.png,./b.png 2x"': '[./a.png], [./b.png] 2x',
    [`:srcset='"/a/" + f(x, 1) + " 2x"'`]: '/a/x1 2x',
    [`:srcset='"./a 1x, " + x + " 2x"'`]: './a 1x, x 2x',
    [`:src='"./" + x + ".svg#" + x + ""'`]: './x.svg#x',
    [`:src='"./" + x + ".png"'`]: '[./x.png]',
    'src="./my icons.svg#home"': '[./my icons.svg]#home',
    [`src="./it's {a}.svg#b c"`]: "[./it's {a}.svg]#b%20c",
  }
  const vm = { _self: { _c: (_, data) => Object.values(data.attrs)[0] }, x: 'x', f: (a, b) => a + b }
  for (const [attribute, value] of Object.entries(VALUES)) {
    const { code, errors } = compileTemplate({ source: `<img ${attribute}>`, transformAssetUrls: true })
    assert.deepEqual(errors, [])
    assert.equal(new Function('require', `${code};return render`)((file) => `[${file}]`).call(vm), value)
  }
})

test('every global that Vue allows in a template stays global', () => {
  const vue = require('node:fs').readFileSync(require.resolve('vue/dist/vue.runtime.common.dev.js'), 'utf8')
  const names = /allowedGlobals = makeMap\(([^)]*)\)/.exec(vue)[1].replace(/\/\/.*/g, '').match(/\w+/g)
  assert.ok(names.includes('BigInt'))
  for (const unusual of ['', '{{ async () => await a }}']) {
    const { code } = compileTemplate({ source: `<p :a="[${names}]">${unusual}</p>` })
    assert.ok(code.includes(`[${names}]`), code)
  }
})

test('no name in a type is read from the component', () => {
  const CODE = [
    'pick<string>(a)',
    'pick<T, U[]>(a)',
    'pick<T>`${a}`',
    'new pick<T>(a)',
    'pick?.<T>(a)',
    '[pick<T>, a]',
    'pick(<T>a)',
    'pick(a satisfies T)',
    'pick((b: T, c?: U): b is V => a)',
    'pick(a as { k: T; [key: string]: U })',
    'pick(a as T extends infer U ? U : never)',
    'pick(function <T extends U>(this: T) { return a })',
  ]
  const places = [(code) => `<p :x="${code}"/>`, (code) => `<p><b :class="[${code}]" @x="x = ${code}"/></p>`]
  for (const [code, place] of CODE.flatMap((code) => places.map((place) => [code, place]))) {
    for (const optimize of ['static', 'blocks']) {
      const result = compileTemplate({ source: place(code), isTS: true, compilerOptions: { optimize } })
      const read = new Set(result.code.match(/(?<=_vm\.)[a-zA-Z]\w*/g).filter((name) => name !== 'x'))
      assert.deepEqual([result.errors, [...read].sort()], [[], ['a', 'pick']], result.code)
    }
  }
})

test('the attributes that name assets can be chosen', () => {
  const source = `<p><img src="./a" alt="./b"><x-y icon="./c" :src='"./d"'/><use href="./e#f"/><i v-pre k="./g"/></p>`
  for (const transformAssetUrls of [
    false,
    true,
    { 'x-y': ['icon', 'src'] },
    { img: 'alt', use: false },
    { '*': 'k' },
  ]) {
    assertSameCode({ source, transformAssetUrls })
  }
})

test('what strict mode forbids is an error in a module alone', () => {
  const FORBIDDEN = [
    ['<p :a="b + 010"/>', 'not-strict', 'b + 010'],
    ["<p>{{ '\\01' }}</p>", 'not-strict', "'\\01'"],
    ["<p>{{ '\\ud800\\1' }}</p>", 'not-strict', "'\\ud800\\1'"],
    ["<p>{{ '\\ud800\\ud800\\ud800\\1' }}</p>", 'not-strict', "'\\ud800\\ud800\\ud800\\1'"],
    ['<p><b v-for="package in list"/></p>', 'not-strict', 'package'],
    ['<p><b v-for="(a, a) in list"/></p>', 'not-strict', 'a, a'],
    ['<p @a="with (b) c()"/>', 'not-strict', 'with (b) c()'],
    ['<x-y v-slot="await"/>', 'not-strict', 'await'],
    ['<p @a="f() = 1"/>', 'invalid-assignment-target', 'f() = 1'],
  ]
  for (const [source, ...error] of FORBIDDEN) {
    assert.deepEqual(vuepeg.compile(source).errors, [])
    assert.deepEqual(errorsOf(source), [error])
    assert.deepEqual(
      inProduction(() => errorsOf(source)),
      [error],
    )
  }
  assertSameCode({ source: '<p :a="package.name" @b="delete c"/>' })
})

test('with errors the functions are empty, and there is no map', () => {
  const { code, map, errors } = compileTemplate({ source: '<p>{{ a + }}</p>' })
  assert.deepEqual([code, map, typeof errors[0]], [EMPTY, undefined, 'string'])
})

test("in production, errors are tips if the code is valid and is the template's", () => {
  const recovered = inProduction(() => compileTemplate({ source: '<p><b>{{ a }}</p>' }))
  assert.deepEqual([recovered.errors.length, recovered.tips.length], [0, 1])
  assert.match(recovered.code, /_vm\.a[^]*\]\n$/)
  for (const source of ['<p>{{ a + }}</p>', '<b>'.repeat(600), `<p>{{ ${'!'.repeat(300)}a }}</p>`]) {
    const { code, errors } = inProduction(() => compileTemplate({ source }))
    assert.ok(code === EMPTY && errors.length > 0)
  }
})

test('a preprocessor turns the source into HTML', () => {
  const { code, source } = compileTemplate({
    source: 'p(:a="b")= greeting',
    preprocessLang: 'pug',
    preprocessOptions: { greeting: 'hi' },
  })
  assert.equal(source, '<p :a="b">hi</p>')
  assert.equal(code, compileTemplate({ source }).code)
  assert.throws(() => compileTemplate({ source: 'p(', filename: 'Bad.vue', preprocessLang: 'pug' }), /Bad\.vue:1/)
  assert.throws(() => compileTemplate({ source: 'p', preprocessLang: 'slm' }), /"slm" engine. Is it installed/)
  assert.deepEqual(compileTemplate({ source: '<p/>', preprocessLang: 'html' }).errors, [])
  for (const preprocessLang of ['unknown', 'constructor', 'requires']) {
    assert.match(
      compileTemplate({ source: 'p', filename: 'A.vue', preprocessLang }).errors[0],
      /A\.vue.*no preprocessor/,
    )
  }
})

test('pug leaves a bare attribute bare, unless the options ask otherwise', () => {
  const pug = { source: 'x-box\n  template(#head)\n    b(v-if="a")\n    i(v-else)', preprocessLang: 'pug' }
  const { source, errors } = compileTemplate(pug)
  assert.deepEqual([source, errors], ['<x-box><template #head><b v-if="a"></b><i v-else></i></template></x-box>', []])
  assert.match(compileTemplate({ ...pug, preprocessOptions: { doctype: 'xml' } }).source, /v-else="v-else"/)
})

test('the tree and the map can be read through a proxy or an heir', () => {
  for (const wrap of [(result) => new Proxy(result, {}), Object.create]) {
    assert.equal(wrap(vuepeg.compile('<p/>')).ast.tag, 'p')
    const result = wrap(compileTemplate({ source: '<p/>' }))
    assert.deepEqual([result.ast.tag, result.map.version], ['p', 3])
  }
})

test('the map is that of the options as they were at the call', () => {
  const source = '<div><!-- a --><x-y a="./b.png" :c="name"/></div>'
  const optionsOf = () => ({ source, transformAssetUrls: { 'x-y': ['a'] }, compilerOptions: { comments: true } })
  const options = optionsOf()
  const result = compileTemplate(options)
  options.transformAssetUrls['x-y'].pop()
  options.compilerOptions.comments = false
  assert.deepEqual(result.map, compileTemplate(optionsOf()).map)
})

test('another compiler generates the code if it is given', () => {
  const source = '<div><img src="./a.png" srcset="./b.png 2x">{{ a }}<p><b>c</b></p></div>'
  const compiler = {
    ...otherCompiler,
    compile: (text, options) => otherCompiler.compile(text.replace('a }', 'z }'), options),
  }
  for (const more of [{}, { optimizeSSR: true }, { isFunctional: true }, { bindings: { z: 'setup-ref' } }]) {
    assertSameCode({ source, compiler, transformAssetUrls: true, ...more })
  }
  const broken = { compile: () => ({ render: 'with(this){return 010}' }) }
  assert.match(compileTemplate({ source, compiler: broken }).errors[0], /options\.compiler.*octal/)
  assert.ok(compileTemplate({ source, compiler: vuepeg }).map)
})

test('the tree is there to be read, and the options are left alone', () => {
  const compilerOptions = Object.freeze({ whitespace: 'condense' })
  assert.equal(compileTemplate({ source: '<p/>', compilerOptions, bindings: {} }).ast.tag, 'p')
})

test('a wrong argument is a TypeError that names it', () => {
  assert.throws(() => compileTemplate(), { name: 'TypeError', message: /`options`/ })
  const WRONG = [
    { source: 1 },
    { filename: 1 },
    { compiler: {} },
    { compilerOptions: 1 },
    { compilerOptions: { whitespace: 'none' } },
    { bindings: [] },
    { bindings: { a: 1 } },
    { preprocessLang: 1 },
    { preprocessOptions: 1, preprocessLang: 'pug' },
    { transformAssetUrls: { img: 1 } },
    { transformAssetUrlsOptions: { base: 1 }, transformAssetUrls: true },
  ]
  for (const wrong of WRONG) {
    const message = new RegExp(`\`options\\.${Object.keys(wrong)[0]}\\b`)
    assert.throws(() => compileTemplate({ source: '<p/>', ...wrong }), { name: 'TypeError', message })
  }
})
