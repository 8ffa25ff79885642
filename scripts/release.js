// Packs a release: an optional package for each addon, and vuepeg without an addon.
//
//   node scripts/release.js ADDONS OUT
//
// ADDONS is a folder of the files that `build.js --portable` made on each system. The WebAssembly module must be built.
const { execFileSync } = require('child_process')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { addonPackage } = require('../npm/vuepeg/engine/addon.js')
const manifest = require('../package.json')

const ROOT = path.join(__dirname, '..')

/** @type {(folder: string, out: string) => string} Gives the tarball's path. */
function pack(folder, out) {
  const args = ['pack', '--silent', '--ignore-scripts', '--pack-destination', out]
  return path.join(out, execFileSync('npm', args, { cwd: folder, encoding: 'utf8' }).trim())
}

/** @type {(folder: string, fields: object) => void} */
const writeManifest = (folder, fields) =>
  fs.writeFileSync(path.join(folder, 'package.json'), `${JSON.stringify(fields, null, 2)}\n`)

/** @type {(addon: string, platform: string, folder: string) => string} Gives the package's name. */
function stageAddon(addon, platform, folder) {
  const { name, file } = addonPackage(platform)
  const [system, cpu, libc] = platform.split('-')
  const { version, license, engines } = manifest
  fs.mkdirSync(folder)
  fs.copyFileSync(addon, path.join(folder, file))
  fs.copyFileSync(path.join(ROOT, 'LICENSE'), path.join(folder, 'LICENSE'))
  // A package manager installs the one whose `os`, `cpu` and `libc` fit. Yarn must keep it out of a zip file.
  const fit = { os: [system], cpu: [cpu], libc: libc && [libc === 'gnu' ? 'glibc' : libc], preferUnplugged: true }
  writeManifest(folder, { name, version, description: `vuepeg's addon for ${platform}`, license, engines, ...fit })
  return name
}

/** @type {(addons: string, out: string, stage: string) => void} */
function release(addons, out, stage) {
  if (!fs.existsSync(path.join(ROOT, 'npm/vuepeg/wasm/bundle.js'))) throw new Error('First run `npm run build:wasm`.')
  const platforms = fs.readdirSync(addons).flatMap((name) => name.match(/^vuepeg-(.+)\.node$/)?.[1] ?? [])
  if (platforms.length === 0) throw new Error(`${addons} has no addon.`)
  fs.mkdirSync(out, { recursive: true })
  const names = platforms.map((platform) => {
    const name = stageAddon(path.join(addons, `vuepeg-${platform}.node`), platform, path.join(stage, platform))
    pack(path.join(stage, platform), out)
    return name
  })

  // Only a release names them. In the checkout they would be looked for before they are published.
  const optionalDependencies = Object.fromEntries(names.map((name) => [name, manifest.version]))
  execFileSync('tar', ['-xzf', pack(ROOT, stage)], { cwd: stage })
  const main = path.join(stage, 'package')
  fs.rmSync(path.join(main, 'npm/vuepeg/native'), { recursive: true, force: true })
  writeManifest(main, { ...manifest, scripts: undefined, devDependencies: undefined, optionalDependencies })
  pack(main, out)
}

const [addons, out] = process.argv.slice(2)
const stage = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-release-'))
try {
  if (!out) throw new Error('Usage: node scripts/release.js ADDONS OUT')
  release(addons, path.resolve(out), stage)
} finally {
  fs.rmSync(stage, { recursive: true })
}
