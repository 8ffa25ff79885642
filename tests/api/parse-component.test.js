const assert = require('node:assert/strict')
const { test } = require('node:test')
const reference = require('vue-template-compiler')
const { parseComponent } = require('vuepeg')
const { lossesOf } = require('../../npm/vuepeg/api/parse-component.js')
const { readCases } = require('../support/cases')
const corpus = require('../../test-support/corpus')
const { generate, Random } = require('../support/generator')

const SAMPLES = Number(process.env.SFC_SAMPLES ?? 3000)

/** Tells whether vuepeg adds errors, which it may only for what is lost. */
function assertEqualToReference(source, options, name) {
  const [actual, expected] = [parseComponent(source, options), reference.parseComponent(source, options)]
  const [errors, added] = [actual.errors.slice(0, expected.errors.length), actual.errors.slice(expected.errors.length)]
  assert.deepEqual({ name, options, ...actual, errors }, { name, options, ...expected })
  for (const error of added) assert.ok(lossesOf(actual).some(({ msg }) => msg === (error.msg ?? error)), name)
  return added.length > 0
}

test('the cases split as with the reference', () => {
  const withMoreErrors = readCases('sfc').filter(({ name, source, options }) => {
    assertEqualToReference(source, { outputSourceRange: true, ...options }, name)
    return assertEqualToReference(source, options, name)
  })
  const names = withMoreErrors.map(({ name }) => name)
  assert.deepEqual(names, ['blocks/two-templates-and-scripts', 'broken/start-tag-cut-off'])
})

test('the corpus splits as with the reference', () => {
  const variants = [undefined, { pad: 'line', outputSourceRange: true }, { pad: 'space', deindent: true }]
  const components = corpus.components()
  assert.ok(components.length > 1100)
  components.forEach(({ name, source }, index) => {
    assertEqualToReference(source, variants[index % 3], name)
    assert.deepEqual(lossesOf(parseComponent(source)), [], name)
  })
})

const TAGS = ['template', 'template', 'script', 'style', 'docs', 'i18n', 'Template', 'STYLE', 'textarea', 'pre', 'xÉ']
const ATTRIBUTES = [
  ...['lang', 'lang=ts', 'lang="pug"', "lang=''", 'src="./a&amp;b&#10;"', 'src', 'setup', 'setup="p"', 'scoped'],
  ...['module', 'module=m', 'functional', '1=a', 'generic="T<U>"', '名="😀"', 'constructor'],
]
const SCRAPS = [
  ...['', '\n', '\n\n', '\r\n', '\r', ' ', '\t', '\u3000', '\ufeff', '\u2028', '😀', 'a < b', '<', '"', '<br>', '</p>'],
  ...['</BR>', '</template>', '</script>', '</styles>', '</xé>', '<!--', '-->', '<!-- a -->', '<![', ']>', '<a b'],
]

function generateFile(random) {
  const scraps = (most) => random.some(0, most, () => random.pick(SCRAPS)).join('')
  const content = () => {
    const text = random.chance(0.5) ? generate(random.between(0, 1e9)).template : `a\n${scraps(6)}\n b`
    const margin = random.pick(['\n', '\r\n']) + random.pick(['', '  ', '    ', '\t'])
    // Through UTF-8, since a lone surrogate is refused.
    return `\n${Buffer.from(text)}`.replace(/\n/g, () => (random.chance(0.95) ? margin : '\n')) + scraps(1)
  }
  const block = () => {
    const tag = random.pick(TAGS)
    const head = [tag, ...random.some(0, 3, () => random.pick(ATTRIBUTES))].join(' ')
    if (random.chance(0.1)) return `<${head} />`
    return `<${head}>${random.chance(0.9) ? content() : scraps(2)}${random.chance(0.9) ? `</${tag}>` : ''}`
  }
  return random.some(0, 4, () => (random.chance(0.2) ? scraps(2) : '\n') + block()).join('') + scraps(1)
}

test('generated files split as with the reference', () => {
  for (let seed = 0; seed < SAMPLES; seed++) {
    const random = new Random(seed)
    const options = {
      pad: random.pick([undefined, true, 'line', 'space']),
      deindent: random.pick([undefined, undefined, true, false]),
      outputSourceRange: random.chance(0.5),
    }
    assertEqualToReference(generateFile(random), options, `seed ${seed}`)
  }
})

test('an attribute named __proto__ is an ordinary one', () => {
  assert.deepEqual(Object.entries(parseComponent('<docs __proto__="a"/>').customBlocks[0].attrs), [['__proto__', 'a']])
})

test('a sound file has no errors in production, where tools would fail on those of every <br>', (t) => {
  const source = '<template><p><br></p></template>'
  assert.deepEqual(parseComponent(source).errors, ['tag <br> has no matching end tag.'])
  t.after(() => delete process.env.NODE_ENV)
  process.env.NODE_ENV = 'production'
  assertEqualToReference(source)
})

test('a block that is lost is an error in every mode', (t) => {
  t.after(() => delete process.env.NODE_ENV)
  for (const mode of ['development', 'production']) {
    process.env.NODE_ENV = mode
    for (const source of [
      '<template><p/></template><template><b/></template>',
      '<script>a()</script><script lang="ts">b()</script>',
      '<template><p/></template><script>export default {}',
      '<template><p/>\n<script>export default {}</script>',
      '<template><p/></template><style scoped">a {}</style>',
    ]) {
      assert.notDeepEqual(parseComponent(source).errors, [], source)
    }
    for (const source of [
      '<script lang="wxs" module="a">a()</script><script>b()</script>',
      '<script>a()</script><script setup>b()</script>',
      '<script></script><script>b()</script>',
    ]) {
      assert.deepEqual(parseComponent(source).errors, [], source)
    }
  }
})

test('a tag in an interpolation ends no block', () => {
  const content = "<p>{{ '</template>' }}{{ a<b }}</p>"
  const { template, script, errors } = parseComponent(`<template>${content}</template><script>c</script>`)
  assert.deepEqual([template.content, script.content, errors], [content, 'c', []])
})
