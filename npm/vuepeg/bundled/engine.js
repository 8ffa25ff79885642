// In place of ../engine/index.js.
const { wasmEngine } = require('../engine/wasm.js')

// @ts-expect-error esbuild makes it an array of bytes.
module.exports = wasmEngine(() => new WebAssembly.Module(require('../wasm/vuepeg.wasm')))
