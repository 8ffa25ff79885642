// Finds a Rust that builds for WebAssembly, or installs one.
const { spawnSync } = require('child_process')
const fs = require('fs')
const path = require('path')
const { CACHE, ROOT } = require('./files.js')

const TARGET = 'wasm32-unknown-unknown'
/** conda-forge has no 1.95 for this target. */
const CONDA_RUST = '1.96.0'

/** @param {NodeJS.ProcessEnv} env */
function hasTarget(env) {
  const args = ['--print', 'target-libdir', '--target', TARGET]
  const { status, stdout } = spawnSync('rustc', args, { cwd: ROOT, env, encoding: 'utf8' })
  return status === 0 && fs.existsSync(stdout.trim())
}

/** @type {(program: string, ...args: string[]) => unknown} What it says stays out of the output of `npm pack`. */
const attempt = (program, ...args) => spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2] })

/** @returns {NodeJS.ProcessEnv} The environment to run cargo in. */
function wasmToolchain() {
  const prefix = path.join(CACHE, `rust-${CONDA_RUST}`)
  const PATH = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH'
  const bin = path.join(prefix, process.platform === 'win32' ? 'Library/bin' : 'bin')
  // Two versions of Rust in one folder would keep building over each other.
  const own = { ...process.env, CARGO_TARGET_DIR: path.join(process.env.CARGO_TARGET_DIR ?? 'target', 'for-wasm') }
  const conda = { ...own, [PATH]: bin + path.delimiter + process.env[PATH] }
  const find = () => [own, conda].find(hasTarget)

  if (!find()) attempt('rustup', 'target', 'add', TARGET)
  if (!find()) {
    console.error(`vuepeg: rustup could not add ${TARGET}, so micromamba is to install Rust into ${prefix}.`)
    const packages = ['rust', `rust-std-${TARGET}`].map((name) => `${name}=${CONDA_RUST}`)
    attempt('micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', ...packages)
  }
  const found = find()
  if (found) return found
  throw new Error(`Rust has no ${TARGET} here. Install rustup (https://rustup.rs) or micromamba, then try again.`)
}

module.exports = { wasmToolchain, TARGET }
