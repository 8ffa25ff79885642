// index.js, for bundlers: it compiles for the Vue that is in the bundle. webpack 3 must be able to read this file.
const standIn = require('vuepeg/internal/stand-ins')

function bundledVue() {
  try {
    const vue = /** @type {any} */ (require('vue'))
    return { version: (vue.default || vue).version, folder: 'this bundle' }
    // eslint-disable-next-line no-unused-vars
  } catch (error) {
    return undefined
  }
}

const compiler = standIn.templateCompiler({ folder: '.', line: '2.', bundled: bundledVue() })

exports.compile = compiler.compile
exports.compileToFunctions = compiler.compileToFunctions
exports.ssrCompile = compiler.ssrCompile
exports.ssrCompileToFunctions = compiler.ssrCompileToFunctions
exports.parseComponent = compiler.parseComponent
exports.generateCodeFrame = standIn.generateCodeFrame
