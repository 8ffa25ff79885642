// Builds the native addon into ./native.
//
//   node build.js [--if-missing] [PROFILE]
//
// PROFILE is a cargo profile: by default $VUEPEG_PROFILE, or else `release`.
const { spawnSync } = require('child_process')
const fs = require('fs')
const path = require('path')

const PLATFORM = `${process.platform}-${process.arch}`
const ADDON = path.join(__dirname, 'native', `vuepeg-${PLATFORM}.node`)
/** There while the addon is the tests' slow build, which installing must not keep. It is never packed. */
const TEST_MARK = path.join(__dirname, 'native', 'for-tests')
const TUNING = [
  // pest's parser is layers of small closures. Inlining more of them at link time saves a fifth of its work.
  '-Cllvm-args=-inlinehint-threshold=1000',
  // Each template runs more code than a processor keeps at hand, so the likely paths should lie together.
  '-Cllvm-args=-enable-ext-tsp-block-placement -ext-tsp-apply-without-profile',
]

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`vuepeg: ${message}`)
  process.exit(1)
}

// In a process of its own, since Windows cannot replace a library that is loaded.
const addonLoads = () => spawnSync(process.execPath, [path.join(__dirname, 'addon.js')]).status === 0

/**
 * @param {string} profile
 * @returns {string} The library that cargo made.
 */
function runCargo(profile) {
  const build = ['rustc', '--package', 'vuepeg-node', '--lib', '--profile', profile]
  const cargo = spawnSync(
    'cargo',
    [...build, '--message-format', 'json-render-diagnostics', '--', ...TUNING],
    { cwd: path.join(__dirname, '../..'), stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8', maxBuffer: Infinity },
  )
  if (cargo.error) {
    fail(
      `the addon for ${PLATFORM} has to be built, and \`cargo\` could not be run (${cargo.error.message}). ` +
        'Install Rust from https://rustup.rs and a C compiler, then install again.',
    )
  }
  if (cargo.status !== 0) fail(`cargo could not build the addon for ${PLATFORM}. Its reasons are above.`)
  return libraryIn(cargo.stdout)
}

/**
 * @param {string} messages Cargo's, as lines of JSON.
 * @returns {string}
 */
function libraryIn(messages) {
  return messages
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find(({ reason, target }) => reason === 'compiler-artifact' && target.kind.includes('cdylib'))
    .filenames.find((/** @type {string} */ name) => /\.(so|dylib|dll)$/.test(name))
}

/**
 * @param {string} library
 * @param {{ forTests?: boolean }} [options]
 */
function installAddon(library, { forTests = false } = {}) {
  fs.mkdirSync(path.dirname(ADDON), { recursive: true })
  if (forTests) fs.writeFileSync(TEST_MARK, '')
  // Writing over a library that a process has loaded would crash that process.
  fs.copyFileSync(library, `${ADDON}.${process.pid}`)
  fs.renameSync(`${ADDON}.${process.pid}`, ADDON)
  if (!forTests) fs.rmSync(TEST_MARK, { force: true })
}

const args = process.argv.slice(2)
if (require.main === module && !(args.includes('--if-missing') && !fs.existsSync(TEST_MARK) && addonLoads())) {
  installAddon(runCargo(args.find((arg) => arg !== '--if-missing') ?? (process.env.VUEPEG_PROFILE || 'release')))
}

module.exports = { installAddon, libraryIn }
