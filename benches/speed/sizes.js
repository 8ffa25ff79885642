// The sizes of what vuepeg adds to a bundle.
const fs = require('node:fs')
const { gzipSync } = require('node:zlib')
const { transformSync } = require('esbuild')
const vuepeg = require('vuepeg')
const { WASM } = require('../../scripts/build/wasm')
const { sources } = require('./node')

const minified = (code) => transformSync(code, { minify: true }).code

/** The gzipped bytes of the corpus's render functions, minified and in one file. */
function corpusCode(compilerOptions) {
  const modules = sources.map((source) => {
    const { code } = vuepeg.compileTemplate({ source, isProduction: true, compilerOptions })
    return `register(() => {${code}\nreturn [render, staticRenderFns]})`
  })
  return gzipSync(minified(modules.join('\n'))).length
}

/** The gzipped bytes of `vuepeg/runtime`. */
const runtime = () => gzipSync(fs.readFileSync(require.resolve('vuepeg/runtime'))).length

/** The bytes of the WebAssembly module: as it is, and gzipped. */
function wasmModule() {
  const bytes = fs.readFileSync(WASM)
  return [bytes.length, gzipSync(bytes).length]
}

module.exports = { corpusCode, runtime, wasmModule }
