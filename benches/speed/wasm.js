// The WebAssembly engine against the reference. An engine is chosen once, so each measure has a process of its own.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const { gzipSync } = require('node:zlib')
const { buildWasm, WASM } = require('../../scripts/build/wasm')
const { oldNode } = require('../../tests/support/conda')

const env = { ...process.env, VUEPEG_ENGINE: 'wasm' }

/** What a function of node.js gives. */
function measured(name, ...args) {
  const script = `JSON.stringify(require(process.argv[1]).${name}(...${JSON.stringify(args)}))`
  return JSON.parse(execFileSync(process.execPath, ['--print', script, require.resolve('./node')], { env }))
}

function measure() {
  buildWasm()
  const bytes = fs.readFileSync(WASM)
  const rows = [
    ...['compile', 'compileTemplate'].map((name) => [`\`${name}\``, measured('warm', name)]),
    ['load, and one `compileTemplate`', measured('cold')],
    ['the same, from start to exit', measured('wholeProcess', process.execPath)],
    ['the same on Node 16', measured('wholeProcess', oldNode(16))],
  ]
  return { rows, size: bytes.length, gzipped: gzipSync(bytes).length }
}

module.exports = { measure }
