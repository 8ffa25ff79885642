// `compileTemplate` as build tools need it: for the installed Vue, and with places in the file, not in the template.
const path = require('path')
const debug = require('util').debuglog('vuepeg')
const vuepeg = require('../api')
const { withLazyAst, withLazyMap } = require('../api/compile.js')
const { NO_CODE, compileTemplateWith } = require('../api/compile-template.js')
const { printable } = require('../api/printable.js')
const { withLanguage } = require('./language.js')
const { listenerFor } = require('./listeners.js')
const { missedImportError } = require('./setup-imports.js')
const { forInstalledVue } = require('./template-compiler.js')

/** @typedef {import('../api/types').Diagnostic} Diagnostic */
/** @typedef {import('../api/types').SFCTemplateCompileOptions} TemplateOptions */
/** @typedef {ReturnType<typeof vuepeg.compileTemplate>} Result */
/** @typedef {import('./installed-vue').Search} Search */

/**
 * @typedef {object} Lowering
 * @property {object} es5 Rust's `Es5Options`.
 * @property {(result: Result) => Result} finish Does what Rust has left.
 * @property {(result: Result) => Result} lowerAll For the code of another compiler, which Rust has not lowered.
 */

/**
 * vue-loader asks for a code frame right after it gets errors, but gives only the template. So the file's place
 * can't be an argument, and is kept here between the two calls.
 * @type {{ source: string, frame: (start: number, end: number) => string | undefined } | undefined}
 */
let lastReported

/** @type {typeof vuepeg.generateCodeFrame} Numbers the lines as the file does, where it knows the file. */
function generateCodeFrame(source, start, end) {
  const inFile = lastReported?.source === source && start != null && lastReported.frame(start, end ?? start)
  return inFile || vuepeg.generateCodeFrame(source, start, end)
}

/**
 * Starts each message with `file:line:column`, which no tool works out for itself.
 * @param {TemplateOptions} options
 * @param {string} source
 * @returns {(diagnostic: Diagnostic) => Diagnostic}
 */
function placeInFile({ filename }, source) {
  const { findTemplate, locator } = require('./place.js')
  const place = filename ? findTemplate(filename, source) : undefined
  if (!place) return (diagnostic) => (filename ? { ...diagnostic, msg: `${filename}: ${diagnostic.msg}` } : diagnostic)

  const locate = locator(place, source)
  lastReported = {
    source,
    frame(start, end) {
      const found = locate(start, end)
      return found.exact ? vuepeg.generateCodeFrame(place.text, found.start, found.end) : undefined
    },
  }
  return (diagnostic) => {
    // Another compiler may leave out either end of the range.
    const { start = 0, end = start } = diagnostic
    const { line, column, exact } = locate(start, end)
    const note = exact ? '' : 'In the HTML made from this template: '
    return { ...diagnostic, msg: `${path.relative('', place.file)}:${line}:${column}: ${note}${diagnostic.msg}` }
  }
}

/**
 * A copy of `result` with other code, and a map that is built when it is read.
 * @param {Result} result
 * @param {string} code
 * @param {(map: import('../api/types').SourceMap) => object | undefined} convertMap
 * @returns {Result}
 */
function rewritten(result, code, convertMap) {
  const { source, errors, tips } = result
  const copy = withLazyAst({ code, source, errors, tips }, () => result.ast)
  return withLazyMap(copy, () => result.map && convertMap(result.map))
}

/** @type {(result: Result, code: string) => Result} With the code as another tool has rewritten it. */
const followed = (result, code) =>
  rewritten(result, code, (map) => require('../source-maps/follow.js').followMap(map, result.code, code))

/** @type {(result: Result, msg: string) => Result} For a fault that has no place but the template's start. */
const failed = (result, msg) =>
  Object.assign(rewritten(result, NO_CODE, () => undefined), { errors: [{ msg, start: 0, end: 0 }] })

/**
 * Tools hand `compileTemplate` the `vue-template-compiler` they found, which is the stand-in.
 * @type {(compiler: TemplateOptions['compiler']) => boolean}
 */
const isVuepeg = (compiler) => !compiler || compiler.compile === vuepeg.compile || Boolean(folderOf(compiler))

/** @type {(compiler: { compile?: Function & { vuepegFolder?: string } } | undefined) => string | undefined} */
const folderOf = (compiler) => compiler?.compile?.vuepegFolder

/** @type {(options: TemplateOptions, lowering: Lowering | undefined) => Result} */
function compileByVuepeg(options, lowering) {
  debug('compiling the template of %s', options.filename)
  const result = compileTemplateWith({ ...options, compiler: undefined, es5: lowering?.es5 })
  if (result.errors.length > 0) return result
  const missedImport = missedImportError(result.source, options)
  if (missedImport) return failed(result, missedImport)
  return lowering ? lowering.finish(result) : result
}

/** @type {(options: TemplateOptions, lowering: Lowering | undefined) => Result} */
function compileByOther(options, lowering) {
  const compile = options.compiler?.compile
  if (typeof compile === 'function') require('./foreign-compiler.js').announceCompiler(compile)
  const result = compileTemplateWith(options)
  return lowering && result.errors.length === 0 ? lowering.lowerAll(result) : result
}

/**
 * @param {TemplateOptions} options From `copyTemplateOptions`.
 * @param {Search} search
 * @param {Lowering} [lowering]
 * @returns {Result}
 */
function compileTemplate(options, search, lowering) {
  const { compiler, filename } = options
  const folder = folderOf(compiler) ?? search.folder
  const listener = listenerFor(filename)
  const forVue = forInstalledVue({ ...withLanguage(options), ...listener?.options }, { ...search, folder }, filename)
  const compile = isVuepeg(compiler) ? compileByVuepeg : compileByOther
  const result = compile({ ...options, compilerOptions: { ...forVue, outputSourceRange: true } }, lowering)
  if (result.errors.length > 0 || result.tips.length > 0) {
    const place = placeInFile(options, result.source)
    const present = (/** @type {Diagnostic | string} */ found) => {
      const placed = typeof found === 'string' ? { msg: found } : place(found)
      placed.msg = printable(placed.msg)
      return forVue.outputSourceRange ? placed : placed.msg
    }
    Object.assign(result, { errors: result.errors.map(present), tips: result.tips.map(present) })
  }
  if (listener) listener.compilation = { compilerOptions: forVue, result: () => result }
  // jest joins `map` to the script's, so it has to point into the file. No other tool reads it.
  return rewritten(result, result.code, () => require('../source-maps/into-file.js').exactMap(result, filename))
}

module.exports = { compileTemplate, failed, followed, generateCodeFrame }
