// The packages in a bundle, run where there is nothing of Node. tests/toolchain has Karma and mochapack.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const vm = require('node:vm')
const acorn = require('acorn')
const esbuild = require('esbuild')
const reference = require('vue-template-compiler')
const reference26 = require('vue-template-compiler-2.6/build')
const inNode = require('vuepeg')
const { templates } = require('../../test-support/corpus')
const { uncorrected } = require('../support/corrections')
const { installStandIns } = require('../../test-support/stand-ins')

function bundled(name, { vue, platform = 'browser' } = {}) {
  const project = installStandIns(vue)
  if (vue) project.write('node_modules/vue/index.js', `export default { version: '${vue}' }`)
  const stdin = { contents: `result = require('${name}')`, resolveDir: project.path() }
  const define = { 'process.env.NODE_ENV': '"test"' }
  const { outputFiles, warnings } = esbuild.buildSync({ stdin, bundle: true, write: false, platform, define })
  assert.deepEqual(warnings, [])
  const context = { TextDecoder, TextEncoder }
  vm.runInNewContext(outputFiles[0].text, context)
  return context.result
}

const plain = (value) => JSON.parse(JSON.stringify(value))
const codeOf = ({ render, staticRenderFns, errors }) => plain({ render, staticRenderFns, errors })
const vuepeg = bundled('vuepeg')

test('it is ES2015, which webpack 3 reads', () => {
  for (const file of ['vuepeg/wasm/bundle.js', 'vuepeg/bundled/index.js', 'vue-template-compiler/browser.js']) {
    const code = fs.readFileSync(require.resolve(`../../npm/${file}`), 'utf8')
    assert.doesNotThrow(() => acorn.parse(code, { ecmaVersion: 2015 }), file)
  }
})

test("vue-template-compiler gives the reference's code for the corpus", () => {
  const { compile } = bundled('vue-template-compiler', { vue: '2.7.16' })
  for (const { template } of uncorrected(templates())) {
    assert.deepEqual(codeOf(compile(template)), codeOf(reference.compile(template)))
  }
})

test('it compiles for the Vue in the bundle, and for 2.7 without one', () => {
  const template = '<p class=" a  b"/>'
  assert.notEqual(reference26.compile(template).render, reference.compile(template).render)
  for (const platform of ['browser', 'node']) {
    const { compile } = bundled('vue-template-compiler', { vue: '2.6.14', platform })
    assert.equal(compile(template).render, reference26.compile(template).render, platform)
  }
  assert.equal(bundled('vue-template-compiler').compile(template).render, reference.compile(template).render)
  assert.throws(() => bundled('vue-template-compiler', { vue: '2.5.0' }).compile(template), /found Vue 2\.5\.0/)
})

test('vuepeg has all that it has in Node, but for preprocessors', () => {
  assert.deepEqual([vuepeg.engine, ...Object.keys(vuepeg)], ['wasm', ...Object.keys(inNode)])
  const modules = [{ transformNode: (element) => void (element.tag = 'b') }]
  const options = { source: '\ufeff<p :a="b?.c">汉{{ d }}</p>', lowerSyntax: true, compilerOptions: { modules } }
  const [made, expected] = [vuepeg, inNode].map(({ compileTemplate }) => compileTemplate(options))
  assert.deepEqual(plain([made.code, made.map]), [expected.code, expected.map])
  assert.deepEqual(plain(vuepeg.check('<p>')), inNode.check('<p>'))
  assert.throws(() => vuepeg.compile(1), { name: 'TypeError', message: /`template` must be a string, not 1/ })
  assert.match(vuepeg.compileTemplate({ source: 'p', preprocessLang: 'pug' }).errors[0], /no preprocessor/)
})

const nest = (open, close, bottom) => (times) => `<p>${open.repeat(times)}${bottom}${close.repeat(times)}</p>`
const SLOTS = nest('<x-y v-if="a" v-for="a in a" :key="a" v-slot="b">', '</x-y>', '{{ a?.b }}')
const compilerOptions = { outputSourceRange: true, optimize: 'blocks', skipUnchangedChildren: true }
const CALLS = [
  (compiler, source) => compiler.compile(source, compilerOptions),
  (compiler, source) => compiler.ssrCompile(source, compilerOptions),
  (compiler, source) => compiler.compileTemplate({ source, compilerOptions, lowerSyntax: true }),
  (compiler, source) => compiler.check(source),
]

test('what docs/engines.md promises to fit compiles', () => {
  const chain = `<p><b v-if="a?.b"/>${'<b v-else-if="a"/>'.repeat(299)}</p>`
  for (const source of [SLOTS(50), chain, `<p :a="${'a?.b({a:'.repeat(25)}a${'})'.repeat(25)}"/>`]) {
    for (const call of CALLS) assert.deepEqual(plain(call(vuepeg, source).errors), [])
  }
})

test('what overflows the stack is refused, and spoils no later call', () => {
  for (const call of CALLS) {
    assert.deepEqual(plain(call(vuepeg, SLOTS(499)).errors).map(({ code }) => code), ['too-deep-for-wasm'])
    assert.equal(vuepeg.compile(SLOTS(2)).render, reference.compile(SLOTS(2)).render)
  }
})
