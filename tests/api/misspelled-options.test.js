const assert = require('node:assert/strict')
const { test } = require('node:test')
const vuepeg = require('vuepeg')
const { installStandIns } = require('../../test-support/stand-ins')

const { load } = installStandIns('2.7.16')
const source = '<p/>'

const MODULE_COMPILERS = [vuepeg, load('@vue/compiler-sfc'), load('@vue/component-compiler-utils')]
const CALLS = [
  ...[vuepeg.compile, vuepeg.ssrCompile, vuepeg.check, load('vue-template-compiler').compile].map(
    (compile) => (options) => compile(source, options),
  ),
  ...MODULE_COMPILERS.map((it) => (compilerOptions) => it.compileTemplate({ source, compilerOptions })),
]

test("a near miss of one of vuepeg's own options is an error that names the option", () => {
  for (const [meant, ...misses] of [
    ['stripAttributes', 'stripAttribute', 'stripAtribute', 'strip_attributes', 'StripAttributes', 'stirpAttirbutes'],
    ['skipUnchangedChildren', 'skipUnchangedChild', 'skipUnchangedChilds'],
    ['optimize', 'optimise', 'optimizer'],
    ['removeTypes', 'removeType'],
    ['syntax', 'sytnax'],
    ['target', 'taget'],
  ]) {
    for (const miss of misses) {
      const message = RegExp(`\\.${miss}\`\\. Did you mean \`${meant}\``)
      for (const call of CALLS) assert.throws(() => call({ [miss]: true }), { name: 'TypeError', message })
    }
  }
  for (const { compileTemplate } of MODULE_COMPILERS) {
    assert.throws(() => compileTemplate({ source, lowersyntax: true }), /Did you mean `lowerSyntax`/)
  }
})

/** What tools pass, or what their hooks and compilers read, that vuepeg doesn't know. */
const OF_OTHERS = {
  'loaders, Vite plugins and jest transforms':
    'filename id isProd scoped optimizeSSR prettify preprocessLang preprocessOptions transformAssetUrls ' +
    'transformAssetUrlsOptions transpileOptions isProduction isFunctional isTS sourceMap ssr reactivityTransform',
  "Vue's own compiler and server renderer": 'warn shouldKeepComment start end chars comment',
  'vue-template-babel-compiler': 'babelOptions transforms functionalComponentFileIdentifier',
  'uni-app and Weex':
    'mp service view platform resourcePath filterModules filterTagName wxComponents recyclable transformPx emitFile',
  "misspellings that Vue's compiler lets pass": 'preserveWhiteSpace whiteSpace delimiter module',
}

test('other unknown options pass', () => {
  for (const key of Object.values(OF_OTHERS).join(' ').split(' ')) {
    for (const call of CALLS) assert.deepEqual(call({ [key]: 'a' }).errors, [], key)
    assert.deepEqual(vuepeg.compileTemplate({ source, [key]: undefined }).errors, [], key)
  }
})
