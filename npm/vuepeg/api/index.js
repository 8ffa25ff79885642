// Loading must be quick. So what most callers never use is required on its first call, and names have their
// extension, which spares Node a search.
const { compile, compileWith } = require('./compile.js')

/** @typedef {typeof import('./types')} Api */

exports.engine = require('../engine/index.js').name

exports.compile = compile

exports.ssrCompile = /** @type {Api['ssrCompile']} */ ((template, options) => compileWith(template, options, true))

/** @type {Api['compileToFunctions']} */
exports.compileToFunctions = (template, options, vm) =>
  require('./to-functions.js').toFunctions(exports.compile, template, options, vm)

/** @type {Api['ssrCompileToFunctions']} */
exports.ssrCompileToFunctions = (template, options, vm) =>
  require('./to-functions.js').toFunctions(exports.ssrCompile, template, options, vm)

exports.compileTemplate = require('./compile-template.js').compileTemplate

/** @type {Api['check']} */
exports.check = (source, options) => require('./check.js').check(source, options)

/** @type {Api['parseComponent']} */
exports.parseComponent = (source, options) => require('./parse-component.js').parseComponent(source, options)

/** @type {Api['generateCodeFrame']} */
exports.generateCodeFrame = (source, start, end) => require('./code-frame.js').generateCodeFrame(source, start, end)
