// Builds the WebAssembly module into npm/vuepeg/wasm.
//
// It is linked here, and not by rustc, which exports all that any crate offers. oxc depends on wasm-bindgen, for a
// clock that we never reach, and that would bring 1,500 exports, their code, and imports that we can't meet.
const { execFileSync } = require('child_process')
const fs = require('fs')
const path = require('path')
const { buildLibrary } = require('./cargo.js')
const { replaceFile, ROOT } = require('./files.js')
const { wasmToolchain, TARGET } = require('./wasm-toolchain.js')

const WASM = path.join(ROOT, 'npm/vuepeg/wasm/vuepeg.wasm')
const LINKING = [
  ...['-flavor', 'wasm', '--no-entry', '--export=start', '--export=reserve', '--export=call', '-O2'],
  ...['--strip-debug', '--keep-section=name'],
  // As rustc has it. This stack holds what Rust keeps in memory, and crates/base/src/stack.rs grows it.
  ...['--stack-first', '-z', `stack-size=${1 << 20}`],
  // Otherwise a table's number is padded to five bytes, which only an engine with reference types reads: not Node 16.
  '--compress-relocations',
]

/** @type {(module: Buffer) => Buffer} wasm-bindgen leaves 200 KB of notes for its own tool, which the linker keeps. */
function withoutCustomSections(module) {
  const kept = [module.subarray(0, 8)]
  // A section is its id, which is 0 for a custom one, and its size in groups of seven bits.
  for (let start = 8; start < module.length; ) {
    let [at, size] = [start + 1, 0]
    for (let shift = 0; shift === 0 || module[at - 1] > 127; shift += 7) size += (module[at++] & 127) << shift
    if (module[start] !== 0) kept.push(module.subarray(start, at + size))
    start = at + size
  }
  return Buffer.concat(kept)
}

/** @type {(file: string) => void} Functions with like names have like code. Side by side, they pack 6% smaller. */
function sortFunctions(file) {
  const wasmOpt = path.join(path.dirname(require.resolve('binaryen/package.json')), 'bin/wasm-opt')
  // None of these changes what a function does, or how much stack it takes.
  const passes = ['--duplicate-function-elimination', '--reorder-locals', '--reorder-functions-by-name']
  execFileSync(process.execPath, [wasmOpt, ...passes, file, '--output', file])
}

function buildWasm() {
  const env = wasmToolchain()
  const args = ['--package', 'vuepeg-wasm', '--crate-type', 'staticlib', '--target', TARGET, '--profile', 'wasm']
  const library = buildLibrary('the WebAssembly module', args, env)
  const libraries = execFileSync('rustc', ['--print', 'target-libdir'], { cwd: ROOT, env, encoding: 'utf8' }).trim()
  const linked = `${library}.wasm`
  execFileSync(path.join(libraries, '../bin/rust-lld'), [...LINKING, library, '-o', linked], { env })
  sortFunctions(linked)
  replaceFile(WASM, withoutCustomSections(fs.readFileSync(linked)))
}

module.exports = { buildWasm, WASM }
