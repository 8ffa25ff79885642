// `compileTemplate` with its `compiler` option: that one generates the code, and vuepeg makes it strict.
const rust = require('../engine/bindings.js')
const { expectStrings, reject } = require('./arguments.js')
const { encodeOptions } = require('./compiler-options.js')

/** @param {object} assetUrls */
function assetModule(assetUrls) {
  const encoded = JSON.stringify(assetUrls)
  return {
    /** @param {import('./types').ASTElement} element */
    postTransformNode({ tag, attrs = [] }) {
      for (const attr of attrs) attr.value = rust.assetCode(tag, attr.name, attr.value, encoded) ?? attr.value
    },
  }
}

/**
 * @param {string} source
 * @param {import('./types').SFCTemplateCompileOptions} options
 * @param {{ assetUrls?: object } | undefined} moduleOptions
 * @returns {import('./types').SFCTemplateCompileResults}
 */
function compileWithOther(source, { compiler, compilerOptions, optimizeSSR, bindings, filename }, moduleOptions) {
  const compile = (optimizeSSR && compiler?.ssrCompile) || compiler?.compile
  if (typeof compile !== 'function') return reject('options.compiler.compile', 'a function', compile)
  /** @type {Record<string, any>} */
  const given = { ...compilerOptions, bindings, filename }
  if (moduleOptions?.assetUrls) given.modules = [assetModule(moduleOptions.assetUrls)].concat(given.modules || [])

  const { ast, render, staticRenderFns = [], tips = [], errors = [] } = compile.call(compiler, source, given)
  const result = { ast, code: '', map: undefined, source, tips, errors }
  if (errors.length > 0) return result
  const bodies = expectStrings([render, ...staticRenderFns], 'the code from options.compiler')
  const { target, removeTypes } = given
  const made = bodies.some((body) => rust.findLoneSurrogate(body) >= 0)
    ? ['it holds half of a surrogate pair']
    : rust.declarationsOf(bodies, encodeOptions({ bindings, target, removeTypes }), JSON.stringify(moduleOptions))
  if (typeof made === 'string') return { ...result, code: made }
  return { ...result, errors: [`The code from \`options.compiler\` is not valid in a module: ${made}.`] }
}

module.exports = { compileWithOther }
