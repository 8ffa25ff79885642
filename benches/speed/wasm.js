// The WebAssembly engine against the reference. An engine is chosen once, so each measure has a process of its own.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const { gzipSync } = require('node:zlib')
const { buildWasm, WASM } = require('../../npm/vuepeg/building/wasm')
const { oldNode } = require('../../tests/support/conda')
const { medianSource } = require('./node')
const { compare, milliseconds } = require('./timing')

const env = { ...process.env, VUEPEG_ENGINE: 'wasm' }

/** What a function of node.js gives. */
function measured(name, ...args) {
  const script = `JSON.stringify(require(process.argv[1]).${name}(...${JSON.stringify(args)}))`
  return JSON.parse(execFileSync(process.execPath, ['--print', script, require.resolve('./node')], { env }))
}

/** Milliseconds from the start of a process that compiles one template to its exit. */
function wholeProcess(node) {
  const script = require.resolve('./first-call.js')
  const run = (name) => () =>
    milliseconds(() => execFileSync(node, [script, require.resolve(name), medianSource], { env }))
  return compare([run('@vue/compiler-sfc'), run('vuepeg')], { rounds: 21, warmUps: 1 })
}

function measure() {
  buildWasm()
  const bytes = fs.readFileSync(WASM)
  const rows = [
    ...['compile', 'compileTemplate'].map((name) => [`\`${name}\``, measured('warm', name)]),
    ['load, and one `compileTemplate`', measured('cold')],
    ['the same, from start to exit', wholeProcess(process.execPath)],
    ['the same on Node 16', wholeProcess(oldNode(16))],
  ]
  return { rows, size: bytes.length, gzipped: gzipSync(bytes).length }
}

module.exports = { measure }
