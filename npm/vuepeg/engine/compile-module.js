// Compiles the WebAssembly module as Node 22 does by itself: each function when it is first called.
const fs = require('fs')

// Each is a flag of V8's, and the flag that sets it back.
const LAZY_COMPILATION = ['--wasm-lazy-compilation', '--no-wasm-lazy-compilation']
const LAZY_VALIDATION = ['--wasm-lazy-validation', '--no-wasm-lazy-validation']
/** Node 14 and 16 would optimize every function, and wait seconds for that before they exit. */
const NO_OPTIMIZING = ['--no-wasm-tier-up', '--wasm-tier-up']
/** With the budget of Node 18 and 20, one template makes functions hot, and the exit waits until they are optimized. */
const LATE_OPTIMIZING = ['--wasm-tiering-budget=13000000', '--wasm-tiering-budget=1800000']

function compileModule() {
  /** @type {any} */
  const bytes = fs.readFileSync(`${__dirname}/../wasm/vuepeg.wasm`)
  const node = parseInt(process.versions.node)
  if (node >= 22) return new WebAssembly.Module(bytes)
  const { setFlagsFromString } = require('v8')
  const lazy = node < 20 ? [LAZY_COMPILATION, LAZY_VALIDATION] : []
  const flags = [...lazy, node < 18 ? NO_OPTIMIZING : LATE_OPTIMIZING]
  for (const [flag] of flags) setFlagsFromString(flag)
  try {
    return new WebAssembly.Module(bytes)
  } finally {
    for (const [, opposite] of flags) setFlagsFromString(opposite)
  }
}

module.exports = { compileModule }
