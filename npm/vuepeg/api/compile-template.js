// `compileTemplate`: a template as strict code, for bundlers.
const rust = require('../engine/bindings.js')
const { expectString } = require('./arguments.js')
const { compile: ownCompile, withAst, withLazyMap } = require('./compile.js')
const { encodeOptions, startHooks } = require('./compiler-options.js')
const { copyTemplateOptions, readModuleOptions } = require('./template-options.js')

/** @typedef {import('./types').SFCTemplateCompileOptions} Options */
/** @typedef {import('./types').SFCTemplateCompileResults} Results */
/** @typedef {{ es5?: object }} InternalOptions Those of Rust's `ModuleOptions` that stand-ins set. */

const NO_CODE = 'var render = function () {}\nvar staticRenderFns = []\n'

/** @param {Options} options */
function readCompilerOptions({ compilerOptions, bindings }) {
  // As in Vue, only the outer `bindings` count.
  return bindings || compilerOptions?.bindings ? { ...compilerOptions, bindings } : compilerOptions
}

/**
 * @param {string} source
 * @param {string} filename
 * @param {Options} options
 * @param {InternalOptions | undefined} internal
 * @returns {Results} Its `code` is not to be used if it has errors.
 */
function compileWithVuepeg(source, filename, options, internal) {
  const compilerOptions = readCompilerOptions(options)
  const ssr = Boolean(options.optimizeSSR)
  const encoded = encodeOptions(compilerOptions, 'options.compilerOptions')
  const moduleOptions = internal ? { ...readModuleOptions(options), ...internal } : readModuleOptions(options)
  const session = startHooks(compilerOptions, ssr, filename)
  /** @param {object | undefined} module */
  const compile = (module) => rust.compileModule(source, encoded, ssr, module && JSON.stringify(module), session)
  const made = compile(moduleOptions)
  const result = { code: typeof made === 'string' ? made : made[0], source, tips: [], errors: [] }
  if (typeof made !== 'string') {
    const [code, , diagnostics, forBuble] = made
    const { present } = require('./diagnostics.js')
    Object.assign(result, present(JSON.parse(diagnostics), compilerOptions?.outputSourceRange, () => code !== ''))
    if (forBuble !== '[]') Object.assign(result, { forBuble: JSON.parse(forBuble) })
  }
  const buildMap = () => JSON.parse(compile({ ...moduleOptions, sourceMap: filename })[1])
  const withTree = withAst(result, session, source, encoded, ssr)
  return withLazyMap(withTree, result.errors.length > 0 ? () => undefined : buildMap)
}

/**
 * @param {string} source
 * @param {string} filename
 * @param {Options} options
 * @param {InternalOptions | undefined} internal
 */
function compileHtml(source, filename, options, internal) {
  const { compiler } = options
  const result =
    compiler && compiler.compile !== ownCompile
      ? require('./other-compiler.js').compileWithOther(source, options, readModuleOptions(options))
      : compileWithVuepeg(source, filename, options, internal)
  const { isProduction = process.env.NODE_ENV === 'production' } = options
  if (result.errors.length > 0) result.code = NO_CODE
  else if (!isProduction) result.code += 'render._withStripped = true'
  return result
}

/** @type {(options: Options, internal?: InternalOptions) => Results} `options` are from `copyTemplateOptions`. */
function compileTemplateWith(options, internal) {
  const source = expectString(options.source, 'options.source')
  const filename = expectString(options.filename || 'anonymous.vue', 'options.filename')
  const language = expectString(options.preprocessLang || 'html', 'options.preprocessLang')
  if (language.toLowerCase() === 'html') return compileHtml(source, filename, options, internal)

  const html = require('./preprocess.js').preprocess(source, language, filename, options.preprocessOptions)
  if (html !== undefined) return compileHtml(html, filename, options, internal)
  const errors = [`${filename} has a template in "${language}", and no preprocessor for that language is known.`]
  const tips = [`Turn the template into HTML first, for instance with a loader for "${language}".`]
  return { ast: undefined, code: NO_CODE, map: undefined, source, tips, errors }
}

/** @type {typeof import('./types').compileTemplate} */
const compileTemplate = (options) => compileTemplateWith(copyTemplateOptions(options))

module.exports = { NO_CODE, compileTemplate, compileTemplateWith }
