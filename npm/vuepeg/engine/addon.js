// Finds the native addon, crates/node.
const fs = require('fs')
const path = require('path')

/** An addon for the other C library may crash the process instead of failing to load. */
function cLibrary() {
  const maps = '/proc/self/maps'
  return !fs.existsSync(maps) || /\/libc(\.so\.6|-2\.\d+\.so)/.test(fs.readFileSync(maps, 'latin1')) ? 'gnu' : 'musl'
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
  if (fs.existsSync(builtAddon(PLATFORM))) return require(builtAddon(PLATFORM))
  const { name, file } = addonPackage(PLATFORM)
  return require(`${name}/${file}`)
}

module.exports = { addonPackage, builtAddon, loadAddon, PLATFORM }
