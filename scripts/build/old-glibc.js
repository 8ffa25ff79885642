// A library needs the glibc that it was linked against, or a later one. So this links against that of CentOS 7, 2.17,
// which is the oldest that Rust and Node 14 run on. The files come from napi-rs's cross toolchain.
const { execFileSync } = require('child_process')
const fs = require('fs')
const path = require('path')
const { CACHE } = require('./files.js')

/** @type {Record<string, string | undefined>} */
const PROCESSORS = { x64: 'x86_64', arm64: 'aarch64' }

/** @returns {string | undefined} The root of that system's files, if there are any for this processor. */
function oldSystem() {
  const processor = PROCESSORS[process.arch]
  if (!processor) return undefined
  const [triple, folder] = [`${processor}-unknown-linux-gnu`, path.join(CACHE, `glibc-2.17-${processor}`)]
  if (!fs.existsSync(folder)) {
    fs.mkdirSync(CACHE, { recursive: true })
    const cwd = fs.mkdtempSync(`${folder}-`)
    /** @type {(program: string, ...args: string[]) => string} */
    const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' }).trim()
    // An enclosing `npm pack` hands its own flags down.
    const flags = ['--silent', '--json=false', '--dry-run=false', `--pack-destination=${cwd}`]
    run('tar', '-xzf', run('npm', 'pack', ...flags, `@napi-rs/cross-toolchain-x64-target-${processor}@1.0.0`))
    run('tar', '-xJf', `package/${triple}.tar.xz`, `./${triple}/sysroot`, `./${triple}/lib64`)
    fs.renameSync(path.join(cwd, triple), folder)
    fs.rmSync(cwd, { recursive: true })
  }
  return path.join(folder, 'sysroot')
}

/** For rustc. */
function linkerFlags() {
  const root = oldSystem()
  if (!root) return []
  const folders = ['usr/lib64', 'lib64', '../lib64'].map((folder) => `-Lnative=${path.join(root, folder)}`)
  return [`-Clink-arg=--sysroot=${root}`, ...folders]
}

module.exports = { linkerFlags, oldSystem }
