// Stands in for @vue/component-compiler-utils. Templates go to vuepeg; styles go to the upstream package.
const standIn = require('vuepeg/internal/stand-ins')

// Upstream's index would load its template compiler too.
const styles = () => require('upstream-component-compiler-utils/dist/compileStyle')

/** @type {typeof standIn.compileTemplate} Babel never sees this code, and webpack 4 has to parse it. */
exports.compileTemplate = (options) => standIn.compileTemplate({ ...options, lowerSyntax: true })

/** Splits the file with the `compiler` that it is given, and adds source maps. */
exports.parse = require('upstream-component-compiler-utils/dist/parse').parse

/** @type {ReturnType<typeof styles>['compileStyle']} */
exports.compileStyle = (options) => styles().compileStyle(options)

/** @type {ReturnType<typeof styles>['compileStyleAsync']} */
exports.compileStyleAsync = (options) => styles().compileStyleAsync(options)
