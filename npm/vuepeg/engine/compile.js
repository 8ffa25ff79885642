// Compiles the WebAssembly module, each function when it is first called. Before Node 20 that takes some of V8's flags.
const fs = require('fs')

const NODE = parseInt(process.versions.node)
/** Node 14 and 16 can't tell which functions are hot. They optimize all, and wait for that before they exit. */
const optimizesAll = NODE < 18
/** An empty custom section. V8 hands out the code that it has for the same bytes, whatever the flags say now. */
const DIFFERENCE = Uint8Array.of(0, 1, 0)

/** @param {boolean} isBusy Whether there has been enough work to repay optimizing. */
function compileModule(isBusy) {
  try {
    return compileLazily(fs.readFileSync(`${__dirname}/../wasm/vuepeg.wasm`), isBusy)
  } catch (error) {
    // A test may have mocked `fs`, but `require` still works. The file for bundlers holds the module too.
    try {
      // @ts-ignore It is there only after a build.
      return compileLazily(require('../wasm/bundle.js').wasmBytes(), isBusy)
    } catch {
      throw error
    }
  }
}

/** @type {(bytes: any, isBusy: boolean) => WebAssembly.Module} */
function compileLazily(bytes, isBusy) {
  if (NODE >= 20) return new WebAssembly.Module(bytes)
  const flags = ['wasm-lazy-compilation', 'wasm-lazy-validation']
  if (optimizesAll && !isBusy) flags.push('no-wasm-tier-up')
  const { setFlagsFromString } = require('v8')
  for (const flag of flags) setFlagsFromString(`--${flag}`)
  try {
    return new WebAssembly.Module(isBusy ? Buffer.concat([bytes, DIFFERENCE]) : bytes)
  } finally {
    // V8 optimizes a function that it has compiled lazily only while the first flag is on.
    for (const flag of flags.slice(isBusy ? 1 : 0)) setFlagsFromString(`--no-${flag}`.replace('no-no-', ''))
  }
}

module.exports = { compileModule, optimizesAll }
