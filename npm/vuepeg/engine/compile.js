// Compiles the WebAssembly module as Node 20 does, on older Nodes too: each function when it is first called, and
// optimized only once it has proved hot. Left alone, Node 14 and 16 optimize all of it, and wait for that before they
// exit, which takes over two seconds.
const fs = require('fs')

const NODE = parseInt(process.versions.node)
/** V8's flags, to set before and after. Node 14 can't tell what is hot, and so optimizes nothing. */
const FLAGS = [
  ['--wasm-lazy-compilation', '--no-wasm-lazy-compilation'],
  ['--wasm-lazy-validation', '--no-wasm-lazy-validation'],
  ...(NODE < 17 ? [['--no-wasm-tier-up', '--wasm-tier-up']] : []),
  // V8 reads this one later too, so it stays. It is the default from Node 18 on.
  ...(NODE === 16 ? [['--wasm-dynamic-tiering', '']] : []),
]

function compileModule() {
  try {
    return compileLazily(fs.readFileSync(`${__dirname}/../wasm/vuepeg.wasm`))
  } catch (error) {
    // A test may have mocked `fs`, but `require` still works. The file for bundlers holds the module too.
    try {
      // @ts-ignore It is there only after a build.
      return compileLazily(require('../wasm/bundle.js').wasmBytes())
    } catch {
      throw error
    }
  }
}

/** @param {any} bytes */
function compileLazily(bytes) {
  if (NODE >= 20) return new WebAssembly.Module(bytes)
  const { setFlagsFromString } = require('v8')
  for (const [flag] of FLAGS) setFlagsFromString(flag)
  try {
    return new WebAssembly.Module(bytes)
  } finally {
    for (const [, opposite] of FLAGS) setFlagsFromString(opposite)
  }
}

module.exports = { compileModule }
