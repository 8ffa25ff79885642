// `compileTemplate`: a template as strict code, for bundlers.
const rust = require('../engine/bindings.js')
const { expectString } = require('./arguments.js')
const { compile: ownCompile, withAst, withLazyMap } = require('./compile.js')
const { encodeOptions, startHooks } = require('./compiler-options.js')
const { copyTemplateOptions, readModuleOptions } = require('./template-options.js')

/** @typedef {import('./template-options').Options} Options */
/** @typedef {import('./types').SFCTemplateCompileResults} Results */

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
 * @returns {Results} Its `code` is not to be used if it has errors.
 */
function compileWithVuepeg(source, filename, options) {
  const compilerOptions = readCompilerOptions(options)
  const ssr = Boolean(options.optimizeSSR)
  const encoded = encodeOptions(compilerOptions, 'options.compilerOptions')
  const moduleOptions = readModuleOptions(options)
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

/** @type {(options: Options) => Results} `options` are from `copyTemplateOptions`. */
function compileTemplateWith(options) {
  const source = expectString(options.source, 'options.source')
  const filename = expectString(options.filename || 'anonymous.vue', 'options.filename')
  const language = expectString(options.preprocessLang || 'html', 'options.preprocessLang')
  const html =
    language.toLowerCase() === 'html'
      ? source
      : require('./preprocess.js').preprocess(source, language, filename, options.preprocessOptions)
  if (html === undefined) {
    const errors = [`${filename} has a template in "${language}", and no preprocessor for that language is known.`]
    const tips = [`Turn the template into HTML first, for instance with a loader for "${language}".`]
    return { ast: undefined, code: NO_CODE, map: undefined, source, tips, errors }
  }

  const { compiler, isProduction = process.env.NODE_ENV === 'production' } = options
  const result =
    compiler && compiler.compile !== ownCompile
      ? require('./other-compiler.js').compileWithOther(html, options, readModuleOptions(options))
      : compileWithVuepeg(html, filename, options)
  if (result.errors.length > 0) result.code = NO_CODE
  else if (!isProduction) result.code += 'render._withStripped = true'
  return result
}

/** @type {typeof import('./types').compileTemplate} */
const compileTemplate = (options) => compileTemplateWith(copyTemplateOptions(options))

module.exports = { NO_CODE, compileTemplate, compileTemplateWith }
