// Compiles the WebAssembly module, each function when it is first called. Before Node 22 that takes some of V8's flags.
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

/** @type {(isBusy: boolean) => string[][]} Each flag, and the one that sets it back. */
function flagsFor(isBusy) {
  // The budget of Node 22. With less, one template makes a function hot, and the exit waits until it is optimized.
  const patient = ['--wasm-tiering-budget=13000000', '--wasm-tiering-budget=1800000']
  if (NODE >= 20) return [patient]
  const lazy = ['--wasm-lazy-compilation', '--no-wasm-lazy-compilation']
  const unchecked = ['--wasm-lazy-validation', '--no-wasm-lazy-validation']
  if (!optimizesAll) return [lazy, unchecked, patient]
  // V8 optimizes a function that it has compiled lazily only while that flag is on.
  return isBusy ? [[lazy[0]], unchecked] : [lazy, unchecked, ['--no-wasm-tier-up', '--wasm-tier-up']]
}

/** @type {(bytes: any, isBusy: boolean) => WebAssembly.Module} */
function compileLazily(bytes, isBusy) {
  if (NODE >= 22) return new WebAssembly.Module(bytes)
  const { setFlagsFromString } = require('v8')
  const flags = flagsFor(isBusy)
  for (const [flag] of flags) setFlagsFromString(flag)
  try {
    return new WebAssembly.Module(isBusy ? Buffer.concat([bytes, DIFFERENCE]) : bytes)
  } finally {
    for (const [, opposite] of flags) if (opposite) setFlagsFromString(opposite)
  }
}

module.exports = { compileModule, optimizesAll }
