// How a build comes by a Rust for WebAssembly. The tools here are scripts that note what they are asked.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT, scratch } = require('../support/command')

const RUSTC = 'echo "${0%/*}/../target-libraries"'
const TOOLS = {
  workingRustup: { rustup: '/bin/mkdir target-libraries' },
  failingRustup: { rustup: 'exit 1' },
  micromamba: { micromamba: '/bin/mkdir -p "$5/bin" "$5/target-libraries" && /bin/cp bin/rustc "$5/bin"' },
}

/** Looks twice. Gives the tools that were run, and the folder that cargo would come from or the error. */
function look(t, tools) {
  const root = fs.realpathSync(scratch(t))
  fs.cpSync(path.join(ROOT, 'scripts/build'), path.join(root, 'scripts/build'), { recursive: true })
  fs.mkdirSync(path.join(root, 'bin'))
  fs.writeFileSync(path.join(root, 'log'), '')
  fs.writeFileSync(path.join(root, 'bin/rustc'), `#!/bin/sh\n${RUSTC}`, { mode: 0o755 })
  for (const [name, script] of Object.entries(tools)) {
    fs.writeFileSync(path.join(root, 'bin', name), `#!/bin/sh\necho ${name} $1 >> log\n${script}`, { mode: 0o755 })
  }
  const script = `const { wasmToolchain } = require('./scripts/build/wasm-toolchain.js')
    wasmToolchain(), wasmToolchain().PATH.split(':')[0]`
  const options = { cwd: root, env: { PATH: path.join(root, 'bin') }, encoding: 'utf8' }
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--print', script], options)
  return [fs.readFileSync(path.join(root, 'log'), 'utf8'), status === 0 ? path.relative(root, stdout.trim()) : stderr]
}

test('rustup is asked first, then micromamba, each once', { skip: process.platform === 'win32' }, (t) => {
  assert.deepEqual(look(t, { ...TOOLS.workingRustup, ...TOOLS.micromamba }), ['rustup target\n', 'bin'])
  assert.deepEqual(look(t, { ...TOOLS.failingRustup, ...TOOLS.micromamba }), [
    'rustup target\nmicromamba create\n',
    '.cache/rust-1.96.0/bin',
  ])
  assert.match(look(t, {})[1], /Rust has no wasm32-unknown-unknown here\. Install rustup/)
})
