// Loading must be quick, so what most callers never use is required on its first call.
const { compileWith } = require('./compile')

/** @typedef {typeof import('./api')} Api */

exports.compile = /** @type {Api['compile']} */ ((template, options) => compileWith(template, options, false))

exports.ssrCompile = /** @type {Api['ssrCompile']} */ ((template, options) => compileWith(template, options, true))

/** @type {Api['compileToFunctions']} */
exports.compileToFunctions = (template, options, vm) =>
  require('./to-functions').toFunctions(exports.compile, template, options, vm)

/** @type {Api['ssrCompileToFunctions']} */
exports.ssrCompileToFunctions = (template, options, vm) =>
  require('./to-functions').toFunctions(exports.ssrCompile, template, options, vm)

exports.compileTemplate = require('./compile-template').compileTemplate

/** @type {Api['check']} */
exports.check = (source, options) => require('./check').check(source, options)

/** @type {Api['parseComponent']} */
exports.parseComponent = (source, options) => require('./parse-component').parseComponent(source, options)

/** @type {Api['generateCodeFrame']} */
exports.generateCodeFrame = (source, start, end) => require('./code-frame').generateCodeFrame(source, start, end)
