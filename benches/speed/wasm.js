// The WebAssembly engine against Vue's compiler. An engine is chosen once, so each measure has a process of its own.
const { execFileSync } = require('node:child_process')

const env = { ...process.env, VUEPEG_ENGINE: 'wasm' }

/** What the function of this name in node.js returns on WebAssembly. */
function onWasm(name, ...args) {
  const script = `JSON.stringify(require(process.argv[1]).${name}(...${JSON.stringify(args)}))`
  return JSON.parse(execFileSync(process.execPath, ['--print', script, require.resolve('./node')], { env }))
}

module.exports = { onWasm }
