// `compileTemplate` as build tools need it: for the installed Vue, and with places in the file, not in the template.
const path = require('path')
const debug = require('util').debuglog('vuepeg')
const vuepeg = require('..')
const { lazyProperty } = require('../compile.js')
const { NO_CODE, compileTemplateWith } = require('../compile-template.js')
const { printable } = require('../printable.js')
const { listenerFor } = require('./listeners.js')
const { forInstalledVue } = require('./template-compiler.js')

const addAst = lazyProperty('ast')
const addMap = lazyProperty('map')

/** @typedef {import('../api').Diagnostic} Diagnostic */
/** @typedef {import('../api').SFCTemplateCompileOptions} TemplateOptions */
/** @typedef {ReturnType<typeof vuepeg.compileTemplate>} Result */
/** @typedef {import('./installed-vue').Search} Search */

/**
 * @typedef {object} Lowering
 * @property {object} es5 Rust's `Es5Options`.
 * @property {(result: Result) => Result} finish Does what Rust has left.
 */

/**
 * vue-loader asks for a code frame right after it gets errors, but gives only the template.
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
    const { line, column, exact } = locate(diagnostic.start, diagnostic.end)
    const note = exact ? '' : 'In the HTML made from this template: '
    return { ...diagnostic, msg: `${path.relative('', place.file)}:${line}:${column}: ${note}${diagnostic.msg}` }
  }
}

/**
 * A copy of `result` with other code, and a map that is built when it is read.
 * @param {Result} result
 * @param {string} code
 * @param {(map: import('../api').SourceMap) => object | undefined} convertMap
 * @returns {Result}
 */
function rewritten(result, code, convertMap) {
  const { source, errors, tips } = result
  const copy = addAst({ code, source, errors, tips }, () => result.ast)
  return addMap(copy, () => result.map && convertMap(result.map))
}

/** @type {(result: Result, code: string) => Result} With the code as another tool has rewritten it. */
const followed = (result, code) =>
  rewritten(result, code, (map) => require('../maps/follow.js').followMap(map, result.code, code))

/** @type {(result: Result, msg: string) => Result} For a fault that has no place but the template's start. */
const failed = (result, msg) =>
  Object.assign(rewritten(result, NO_CODE, () => undefined), { errors: [{ msg, start: 0, end: 0 }] })

/**
 * Tools hand `compileTemplate` the `vue-template-compiler` they found. Another compiler would be ignored, so refuse it.
 * @param {{ compile?: Function & { vuepegFolder?: string } } | undefined} compiler
 * @returns {string | undefined} Where it is installed, if it is the stand-in.
 */
function folderOf(compiler) {
  if (!compiler || compiler.compile === vuepeg.compile || compiler.compile?.vuepegFolder) {
    return compiler?.compile?.vuepegFolder
  }
  throw new Error(
    'vuepeg: the build tool passed another template compiler as `compiler`. Run `vuepeg setup`, ' +
      'and remove any `compiler` option from the configuration.',
  )
}

/**
 * No tool says that a component has `lang="ts"`. Reading its file takes as long as compiling, so that waits for a sign
 * of TypeScript: an error, a call such as `f<T>(a)`, which is JavaScript too, or an interpolation that is left as text.
 * @type {(options: TemplateOptions, es5: object | undefined) => Result}
 */
function compileEitherLanguage(options, es5) {
  const result = compileTemplateWith(options, es5 && { es5 })
  const mayHaveTypes = !options.isTS && (result.errors.length > 0 || />\(|\{\{/.test(result.code))
  if (!mayHaveTypes || !options.filename || !require('./place.js').hasTypeScript(options.filename)) return result
  return compileTemplateWith(options, { es5, removeTypes: true })
}

/**
 * @param {TemplateOptions} options From `copyTemplateOptions`.
 * @param {Search} search
 * @param {Lowering} [lowering]
 * @returns {Result}
 */
function compileTemplate({ compiler, ...options }, search, lowering) {
  const { filename } = options
  debug('compiling the template of %s', filename)
  const folder = folderOf(compiler) ?? search.folder
  const listener = listenerFor(filename)
  const forVue = forInstalledVue({ ...options.compilerOptions, ...listener?.options }, { ...search, folder }, filename)
  const compilerOptions = { ...forVue, outputSourceRange: true }
  const compiled = compileEitherLanguage({ ...options, compilerOptions }, lowering?.es5)
  const result = lowering && compiled.errors.length === 0 ? lowering.finish(compiled) : compiled
  if (result.errors.length > 0 || result.tips.length > 0) {
    const place = placeInFile(options, result.source)
    const present = (/** @type {Diagnostic | string} */ found) => {
      const placed = typeof found === 'string' ? { msg: found } : place(found)
      placed.msg = printable(placed.msg)
      return forVue.outputSourceRange ? placed : placed.msg
    }
    Object.assign(result, { errors: result.errors.map(present), tips: result.tips.map(present) })
  }
  if (listener) listener.heard = { compilerOptions: forVue, result: () => result }
  // jest joins `map` to the script's, so it has to point into the file. No other tool reads it.
  return rewritten(result, result.code, () => require('../maps/into-file.js').exactMap(result, filename))
}

module.exports = { compileTemplate, failed, followed, generateCodeFrame }
