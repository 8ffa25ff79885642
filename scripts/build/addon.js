// Builds the native addon into npm/vuepeg/native.
const { spawnSync } = require('child_process')
const fs = require('fs')
const path = require('path')
const { builtAddon, PLATFORM } = require('../../npm/vuepeg/engine/addon.js')
const { buildLibrary } = require('./cargo.js')
const { replaceFile } = require('./files.js')

const ADDON = builtAddon(PLATFORM)
/** There while the addon is the tests' slow build, which installing must not keep. It is never packed. */
const TEST_MARK = path.join(path.dirname(ADDON), 'for-tests')
const TUNING = [
  // pest's parser is layers of small closures. Inlining more of them at link time saves a fifth of its work.
  '-Cllvm-args=-inlinehint-threshold=1000',
  // Each template runs more code than a processor keeps at hand, so the likely paths should lie together.
  '-Cllvm-args=-enable-ext-tsp-block-placement -ext-tsp-apply-without-profile',
]

// In a process of its own, since Windows cannot replace a library that is loaded.
const hasUsableAddon = () =>
  !fs.existsSync(TEST_MARK) && spawnSync(process.execPath, ['-e', 'require(process.argv[1])', ADDON]).status === 0

/** @type {(profile: string, options: { portable?: boolean }) => void} */
function buildAddon(profile, { portable }) {
  const linking = portable && PLATFORM.endsWith('-gnu') ? require('./old-glibc.js').linkerFlags() : []
  const args = ['--package', 'vuepeg-node', '--profile', profile, '--', ...TUNING, ...linking]
  installAddon(buildLibrary(`the addon for ${PLATFORM}`, args))
}

/** @type {(library: string, options?: { forTests?: boolean }) => void} */
function installAddon(library, { forTests = false } = {}) {
  if (forTests) replaceFile(TEST_MARK, '')
  replaceFile(ADDON, fs.readFileSync(library))
  if (!forTests) fs.rmSync(TEST_MARK, { force: true })
}

module.exports = { buildAddon, hasUsableAddon, installAddon, ADDON }
