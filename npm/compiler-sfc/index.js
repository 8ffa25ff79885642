// Stands in for @vue/compiler-sfc 2.7. Templates go to vuepeg; scripts and styles go to the upstream package.
const upstream = require('upstream-compiler-sfc')
const vuepeg = require('vuepeg')
const standIn = require('vuepeg/internal/stand-ins')

exports.compileTemplate = standIn.compileTemplate
exports.generateCodeFrame = standIn.generateCodeFrame
exports.parseComponent = vuepeg.parseComponent

/** @type {typeof upstream.parse} vuepeg splits the file. Upstream adds what `compileScript` and `compileStyle` need. */
exports.parse = (options) => upstream.parse({ ...options, compiler: options.compiler ?? /** @type {any} */ (vuepeg) })

exports.compileScript = upstream.compileScript
exports.compileStyle = upstream.compileStyle
exports.compileStyleAsync = upstream.compileStyleAsync
exports.rewriteDefault = upstream.rewriteDefault
