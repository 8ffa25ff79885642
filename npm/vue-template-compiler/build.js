// Tools that only analyse templates require this file, which upstream lets them use beside Vue 3, or without Vue.
const standIn = require('vuepeg/internal/stand-ins')

const compiler = standIn.templateCompiler({ folder: __dirname, line: '2.' })

exports.compile = compiler.compile
exports.compileToFunctions = compiler.compileToFunctions
exports.ssrCompile = compiler.ssrCompile
exports.ssrCompileToFunctions = compiler.ssrCompileToFunctions
exports.parseComponent = compiler.parseComponent
exports.generateCodeFrame = standIn.generateCodeFrame
