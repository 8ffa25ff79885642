// What the three stand-ins share. Not public: they depend on this exact version of vuepeg.
const path = require('node:path')
const debug = require('node:util').debuglog('vuepeg')
const vuepeg = require('..')
const { lazyProperty } = require('../compile.js')

const addAst = lazyProperty('ast')
const addMap = lazyProperty('map')

/** @typedef {import('../api').Diagnostic} Diagnostic */
/** @typedef {import('../api').SFCTemplateCompileOptions} TemplateOptions */
/** @typedef {ReturnType<typeof vuepeg.compileTemplate>} Result */
/** @typedef {{ compile?: Function & { vuepegTarget?: Target } }} Compiler */
/** @typedef {import('../api').CompilerOptions['target']} Target */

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
 * jest joins `map` to the script's, so it has to point into the file. No other tool reads it.
 * @param {Result} result
 * @param {string | undefined} filename
 * @returns {Result}
 */
function withMapIntoFile(result, filename) {
  const { code, source, errors, tips } = result
  const placed = addAst({ code, source, errors, tips }, () => result.ast)
  return addMap(placed, () => result.map && require('./map.js').intoFile(result.map, filename, source))
}

/**
 * Tools hand `compileTemplate` the `vue-template-compiler` they found. Another compiler would be ignored, so refuse it.
 * @param {Compiler | undefined} compiler
 * @returns {Target} The Vue that it compiles for.
 */
function targetOf(compiler) {
  if (!compiler || compiler.compile === vuepeg.compile || compiler.compile?.vuepegTarget) {
    return compiler?.compile?.vuepegTarget
  }
  throw new Error(
    'vuepeg: the build tool passed another template compiler as `compiler`. Replace `vue-template-compiler` ' +
      'with @vuepeg/vue-template-compiler in package.json, and remove any `compiler` option from the configuration.',
  )
}

/**
 * @param {TemplateOptions & { compiler?: Compiler }} options
 * @returns {Result}
 */
function compileTemplate({ compiler, ...options }) {
  debug('compiling the template of %s', options.filename)
  const compilerOptions = { target: targetOf(compiler), ...options.compilerOptions, outputSourceRange: true }
  const result = vuepeg.compileTemplate({ ...options, compilerOptions })
  if (result.errors.length > 0 || result.tips.length > 0) {
    const place = placeInFile(options, result.source)
    const present = (/** @type {Diagnostic | string} */ found) => {
      const placed = typeof found === 'string' ? { msg: found } : place(found)
      return options.compilerOptions?.outputSourceRange ? placed : placed.msg
    }
    Object.assign(result, { errors: result.errors.map(present), tips: result.tips.map(present) })
  }
  return withMapIntoFile(result, options.filename)
}

module.exports = { compileTemplate, generateCodeFrame }
