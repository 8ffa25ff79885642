// Finds the native addon, crates/node.
const fs = require('fs')
const path = require('path')

/** @type {Record<string, string>} */
const MUSL_NAMES = { x64: 'x86_64', arm64: 'aarch64', arm: 'armhf', ia32: 'i386', ppc64: 'powerpc64le' }

/** An addon for the other C library may crash the process instead of failing to load. */
function cLibrary() {
  try {
    // The first look is quick, and settles it on most systems.
    if (!fs.existsSync(`/lib/ld-musl-${MUSL_NAMES[process.arch] ?? process.arch}.so.1`)) return 'gnu'
    return /\/ld-musl-|-musl\/libc/.test(fs.readFileSync('/proc/self/maps', 'latin1')) ? 'musl' : 'gnu'
  } catch {
    return 'gnu'
  }
}

/** Such as `darwin-arm64` or `linux-x64-musl`. */
const PLATFORM = [process.platform, process.arch, ...(process.platform === 'linux' ? [cLibrary()] : [])].join('-')

/** @type {(platform: string) => string} Where a build from source puts it. */
const builtAddon = (platform) => path.join(__dirname, '../native', `vuepeg-${platform}.node`)

/** @type {(platform: string) => { name: string, file: string }} The version in the name keeps out another release's. */
const addonPackage = (platform) => ({
  name: `@vuepeg/addon-${platform}`,
  file: `vuepeg-${require('../../../package.json').version}.node`,
})

/** @returns {{ call: import('./types').Call }} */
function loadAddon() {
  try {
    return require(builtAddon(PLATFORM))
  } catch (error) {
    if (error.code !== 'MODULE_NOT_FOUND') throw error
  }
  const { name, file } = addonPackage(PLATFORM)
  return require(`${name}/${file}`)
}

module.exports = { addonPackage, builtAddon, loadAddon, PLATFORM }
