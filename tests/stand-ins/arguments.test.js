// Arguments are read as upstream reads them, by vuepeg's own functions and by the stand-ins.
const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const vm = require('node:vm')
const referenceSfc = require('@vue/compiler-sfc')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { installStandIns } = require('../../test-support/stand-ins')

const { load } = installStandIns('2.7.16')

const TEMPLATE =
  '<div class="a"><!--b--> <my-c v-d :e="f" title="&#10;"/>\n <p v-html="g"><b/></p> <i><b/></i>' +
  '<img src="./h" alt="i">{{ j }}[[ k ]]</div>'
const FILE = '<docs>\n  a\n</docs>\n<script>\n  b\n</script><template><br></template>'
const FALSY = [undefined, null, false, '', 0]

const withEach = (object, describe) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, describe(value)]))
const accessor = (enumerable) => (value) => ({ get: () => value, set: (next) => (value = next), enumerable })

/** The ways in which an object can hold its values. */
const SHAPES = {
  plain: (values) => ({ ...values }),
  inherited: (values) => Object.create({ ...values }),
  hidden: (values) => Object.defineProperties({}, withEach(values, (value) => ({ value, writable: true }))),
  'behind getters': (values) => Object.defineProperties({}, withEach(values, accessor(true))),
  "behind a class's getters": (values) => Object.create(Object.defineProperties({}, withEach(values, accessor(false)))),
  'without a prototype': (values) => Object.assign(Object.create(null), values),
  'from another realm': (values) => Object.assign(vm.runInNewContext('({})'), values),
}

const BINDINGS = { MyC: 'setup-const', f: 'setup-ref', g: 'props', j: undefined }
const MODULE = { genData: () => 'marked:1,' }
const DIRECTIVES = { d: () => false }
const COMPILER_OPTIONS = {
  bindings: BINDINGS,
  comments: true,
  delimiters: ['[[', ']]'],
  directives: DIRECTIVES,
  modules: [MODULE],
  optimize: false,
  preserveWhitespace: false,
  scopeId: 'data-v-1',
  shouldDecodeNewlines: true,
  whitespace: 'condense',
}
const TEMPLATE_OPTIONS = {
  bindings: BINDINGS,
  compilerOptions: { comments: true },
  isFunctional: true,
  isProduction: true,
  optimizeSSR: true,
  transformAssetUrls: { img: 'alt' },
  transformAssetUrlsOptions: { includeAbsolute: true },
}

for (const [name, compiler, sfc] of [
  ['vuepeg', vuepeg, vuepeg],
  ['the stand-ins', load('vue-template-compiler'), load('@vue/compiler-sfc')],
]) {
  describe(name, () => {
    function assertSameCompile(options, template = TEMPLATE) {
      for (const method of ['compile', 'ssrCompile']) {
        const [ours, theirs] = [compiler, reference].map((side) => side[method](template, options))
        assert.deepEqual([ours.render, ours.staticRenderFns], [theirs.render, theirs.staticRenderFns])
      }
    }
    // Made anew for each side, since the reference writes into `compilerOptions`.
    function assertSameModule(makeOptions, shape = SHAPES.plain) {
      const options = () => shape({ source: TEMPLATE, prettify: false, ...makeOptions() })
      const [ours, theirs] = [sfc, referenceSfc].map((side) => side.compileTemplate(options()))
      assert.deepEqual([ours.code, ours.errors], [theirs.code, []])
    }
    function assertSameBlocks(options) {
      const [ours, theirs] = [compiler, reference].map((side) => side.parseComponent(FILE, options))
      assert.deepEqual(ours, theirs)
    }

    for (const [shapeName, shape] of Object.entries(SHAPES)) {
      it(`options that are ${shapeName}`, () => {
        for (const [key, value] of Object.entries(COMPILER_OPTIONS)) {
          assertSameCompile(shape({ [key]: value }))
          for (const transformAssetUrls of [false, true]) {
            assertSameModule(() => ({ transformAssetUrls, compilerOptions: shape({ [key]: value }) }))
          }
        }
        const { isFunctional, ...others } = TEMPLATE_OPTIONS
        assertSameModule(() => ({ ...others, compilerOptions: { comments: true } }), shape)
        assertSameModule(() => ({ isFunctional }), shape)
        assertSameBlocks(shape({ pad: 'line', deindent: true, outputSourceRange: true }))
        assert.equal(typeof compiler.compile('<p>', shape({ outputSourceRange: true })).errors[0].start, 'number')
      })

      it(`bindings, hooks and asset options that are ${shapeName}`, () => {
        for (const bindings of [shape(BINDINGS), shape({ ...BINDINGS, __isScriptSetup: false })]) {
          assertSameCompile({ bindings })
          assertSameModule(() => ({ bindings }))
        }
        assertSameCompile({ modules: [shape(MODULE)], directives: shape(DIRECTIVES) })
        assertSameModule(() => ({
          transformAssetUrls: shape({ img: 'alt' }),
          transformAssetUrlsOptions: shape({ includeAbsolute: true }),
        }))
      })
    }

    it('a falsy value for any option', () => {
      for (const value of FALSY) {
        for (const key of Object.keys(COMPILER_OPTIONS)) {
          assertSameCompile({ [key]: value })
          assertSameModule(() => ({ compilerOptions: { [key]: value }, transformAssetUrls: true }))
        }
        for (const key of [...Object.keys(TEMPLATE_OPTIONS), 'filename', 'preprocessLang']) {
          // Without asset URLs, the reference writes into it and throws.
          if (key === 'compilerOptions') continue
          assertSameModule(() => ({ [key]: value }))
        }
        assertSameModule(() => ({ transformAssetUrls: { img: value, b: [value] } }))
        assertSameCompile(value)
        assertSameCompile({ directives: { html: value, d: value } })
        assertSameBlocks({ pad: value, deindent: value })
      }
      assertSameCompile({ modules: [false, MODULE, '', 0] })
      assertSameModule(() => ({ transformAssetUrls: true, transformAssetUrlsOptions: false }))
    })

    it('`isProduction: null` is development, whatever NODE_ENV says', () => {
      process.env.NODE_ENV = 'production'
      try {
        assertSameModule(() => ({ isProduction: null }))
      } finally {
        delete process.env.NODE_ENV
      }
    })

    it('the rarer forms of an option', () => {
      assertSameCompile({ delimiters: ['[[', ']]', 'spare'] })
      assertSameCompile({ modules: [Object.assign(() => {}, MODULE)] })
      assertSameCompile({ expectHTML: false }, '<p><div>a</div><li><li>b</li></li></p>')
      assertSameModule(() => ({ transformAssetUrls: true, compilerOptions: { modules: new Set([MODULE]) } }))
    })

    it('the index that `map` passes', () => {
      const sources = [TEMPLATE, TEMPLATE]
      const renders = (side, method) => sources.map(side[method]).map(({ render }) => String(render))
      for (const method of ['compile', 'ssrCompile', 'compileToFunctions']) {
        assert.deepEqual(renders(compiler, method), renders(reference, method))
      }
      assert.deepEqual([FILE, FILE].map(compiler.parseComponent), [FILE, FILE].map(reference.parseComponent))
    })

    if (compiler === vuepeg) return

    it("words that vuepeg's own functions would refuse", () => {
      assertSameCompile({ whitespace: 'collapse', preserveWhitespace: false })
      assertSameModule(() => ({ compilerOptions: { whitespace: true } }))
      assertSameBlocks({ pad: 'lines' })
    })

    it('the options of `parse`', () => {
      for (const [index, shape] of Object.values(SHAPES).entries()) {
        const options = { source: FILE, filename: `${index}.vue`, compilerParseOptions: { pad: 'line' }, compiler }
        for (const utils of [sfc, load('@vue/component-compiler-utils')]) {
          const { content, map } = utils.parse(shape({ ...options, sourceRoot: 'a' })).script
          assert.deepEqual([content, map.sources, map.sourceRoot], ['//\n//\n//\n\n  b\n', [options.filename], 'a'])
        }
      }
    })
  })
}
