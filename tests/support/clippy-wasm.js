// Lints the Rust that is compiled only for WebAssembly.
const { spawnSync } = require('node:child_process')
const { wasmToolchain, TARGET } = require('../../scripts/build/wasm-toolchain')
const { ROOT } = require('./command')

const packages = ['vuepeg-cli', 'vuepeg-host', 'vuepeg-wasm'].flatMap((name) => ['--package', name])
const args = ['clippy', ...packages, '--target', TARGET, '--locked', '--no-deps', '--', '-D', 'warnings']
process.exitCode = spawnSync('cargo', args, { cwd: ROOT, env: wasmToolchain(), stdio: 'inherit' }).status ?? 1
