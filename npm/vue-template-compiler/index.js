// Stands in for vue-template-compiler, and compiles for whichever Vue 2 is installed.
const standIn = require('vuepeg/internal/stand-ins')

standIn.expectFresh(require('./package.json'), __dirname)
const compiler = standIn.templateCompiler({ folder: __dirname, line: '2.', needsVue2: true })

exports.compile = compiler.compile
exports.compileToFunctions = compiler.compileToFunctions
exports.ssrCompile = compiler.ssrCompile
exports.ssrCompileToFunctions = compiler.ssrCompileToFunctions
exports.parseComponent = compiler.parseComponent
exports.generateCodeFrame = standIn.generateCodeFrame
