// Packs a release: an optional package for each addon, and vuepeg without an addon.
//
//   node scripts/release.js ADDONS OUT
//
// ADDONS is a folder of the files that `build.js --portable` made on each system. The WebAssembly module must be built.
const fs = require('fs')
const path = require('path')
const { addonPackage } = require('../npm/vuepeg/engine/addon.js')
const { version, license, engines, files } = require('../package.json')
const { ROOT } = require('./build/files.js')
const { packFiles, packVuepeg } = require('./pack.js')

/** @type {(addon: string, platform: string, out: string) => string} Gives the package's name. */
function packAddon(addon, platform, out) {
  const { name, file } = addonPackage(platform)
  const [system, cpu, libc] = platform.split('-')
  // A package manager installs the one whose `os`, `cpu` and `libc` fit. Yarn must keep it out of a zip file.
  const fit = { os: [system], cpu: [cpu], libc: libc && [libc === 'gnu' ? 'glibc' : libc], preferUnplugged: true }
  const fields = { name, version, description: `vuepeg's addon for ${platform}`, license, engines, ...fit }
  packFiles(out, fields, { [file]: addon, LICENSE: 'LICENSE' })
  return name
}

const [addons, out] = process.argv.slice(2).map((folder) => path.resolve(folder))
if (!out) throw new Error('Usage: node scripts/release.js ADDONS OUT')
if (!fs.existsSync(path.join(ROOT, 'npm/vuepeg/wasm/bundle.js'))) throw new Error('First run `npm run build:wasm`.')
const platforms = fs.readdirSync(addons).flatMap((name) => name.match(/^vuepeg-(.+)\.node$/)?.[1] ?? [])
if (platforms.length === 0) throw new Error(`${addons} has no addon.`)

fs.mkdirSync(out, { recursive: true })
const names = platforms.map((platform) => packAddon(path.join(addons, `vuepeg-${platform}.node`), platform, out))
// Only a release names them. In the checkout they would be looked for before they are published.
const optionalDependencies = Object.fromEntries(names.map((name) => [name, version]))
packVuepeg(out, { optionalDependencies, files: [...files, '!npm/vuepeg/native'] })
