// The stand-in for @vue/component-compiler-utils gives upstream's styles, without upstream's postcss 7.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const upstream = require('@vue/component-compiler-utils')
const { parseComponent } = require('vue-template-compiler')
const { components } = require('../../test-support/corpus')
const { Random } = require('../support/generator')
const { installStandIns } = require('../../test-support/stand-ins')

const { load } = installStandIns('2.6.14')
const standIn = load('@vue/component-compiler-utils')

const outcome = ({ code, map, errors }) => ({ code, map, errors: errors.length })

/** Returns the CSS, which is empty after an error. */
function assertSameStyle(source, more) {
  const options = { source, filename: 'A.vue', id: 'data-v-1a', ...more }
  const expected = outcome(upstream.compileStyle(options))
  assert.deepEqual(outcome(standIn.compileStyle(options)), expected, source)
  return expected.code
}

test("the corpus's styles, with their maps", () => {
  const styles = components().flatMap(({ source, name }) => {
    return upstream.parse({ source, filename: name, compiler: { parseComponent } }).styles
  })
  const scoped = styles.filter(({ content, map }) => assertSameStyle(content, { map }).includes('[data-v-1a]'))
  assert.ok(scoped.length > 350, `only ${scoped.length} styles`)
})

test('generated selectors', () => {
  const PARTS = ['a', '.b', '#c', '*', '[d="e, f"]', ':hover', '::before', ':not(.g, h)', '&', '.j\\:k']
  const DEEP = ['>>>', '/deep/', '::v-deep', '::v-deep(.l)', ':deep(.m)', ':global(.n)']
  const JOINTS = ['', '', ' ', ' ', ' > ', '+', ' ~ ', ', ', ' ,\n']
  const random = new Random(1)
  let scoped = 0
  for (let count = 0; count < 3000; count++) {
    const parts = random.some(1, 5, () => random.pick(random.chance(0.2) ? DEEP : PARTS))
    const selector = parts.reduce((all, part) => all + random.pick(JOINTS) + part)
    scoped += Number(assertSameStyle(`${selector} { a: b }`).includes('[data-v-1a]'))
  }
  assert.ok(scoped > 2500, `only ${scoped} selectors`)
})

// postcss 8 keeps some of them in the selector, where postcss 7 drops them.
test('comments in a selector do not move the attribute', () => {
  for (const selector of ['a/* b */, c', 'a /* b */, c', 'a>/* b */:hover', 'a,/* b */ c /* d */']) {
    const options = { source: `${selector} {}`, filename: 'A.vue', id: 'id' }
    const [ours, theirs] = [standIn, upstream].map((side) => side.compileStyle(options).code.replace('/* b */', ''))
    assert.equal(ours, theirs)
  }
})

test('at-rules, nesting and animations', () => {
  for (const source of [
    '@media print { @supports (a: b) { a { b: c } } }  @layer a { b { c: d } } @container (a) { b { c: d } }',
    '@font-face { a: b } @import "a"; @media print; a { b { c: d } } {}',
    '@keyframes a { from { b: c } } @media print { @-webkit-keyframes d { 0% { b: c } } } @layer { @keyframes e {} }' +
      'p { animation: 1s  a ease , x 2s,d; -webkit-animation-name: x , a,e; animation-delay: a; -x-animation: a a }',
    'p { animation-name: a , b }',
  ]) {
    assert.notEqual(assertSameStyle(source), '')
    assertSameStyle(source, { scoped: false })
  }
})

test("a project's plugins run first, in the style of postcss 7 too", async () => {
  const addRule = (root) => void root.append({ selector: 'added' })
  assert.match(assertSameStyle('a {}', { postcssPlugins: [addRule] }), /added\[data-v-1a\]/)
  const options = { source: 'a {}', filename: 'A.vue', id: 'b', postcssPlugins: [async (root) => addRule(root)] }
  assert.equal((await standIn.compileStyleAsync(options)).code, (await upstream.compileStyleAsync(options)).code)
})

test('Sass, as vue-jest asks for it', () => {
  const options = { filename: undefined, id: undefined, scoped: false, preprocessLang: 'scss' }
  assert.match(assertSameStyle('.a { &-b { c: d } }', options), /\.a-b/)
})

test('`v-bind()` means nothing', () => {
  assert.match(assertSameStyle('a { b: v-bind(c) /* d */ e; content: "v-bind (f)" }'), /v-bind\(c\)/)
})

test('a byte order mark is dropped, by the other stand-in too', async () => {
  const options = { source: '\uFEFF.a{content:"→"}', filename: 'A.vue', id: 'data-v-1a' }
  const expected = assertSameStyle(options.source)
  assert.match(expected, /^\.a/)
  for (const utils of [standIn, load('@vue/compiler-sfc')]) {
    assert.equal(utils.compileStyle(options).code, expected)
    assert.equal((await utils.compileStyleAsync(options)).code, expected)
  }
})

test('a syntax error is returned', () => assert.equal(assertSameStyle('a {'), ''))
