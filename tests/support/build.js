// The one build that all tests share: cargo's `dev` profile, for the whole workspace.
const { spawnSync } = require('node:child_process')
const { installAddon } = require('../../scripts/build/addon')
const { libraryIn } = require('../../scripts/build/cargo')
const { writeShims } = require('../../scripts/build/shims')
const { writeSourcesHash } = require('../../scripts/build/sources-hash')
const { ROOT } = require('./command')

/** Cargo picks features by package, so `--package` would build again. Narrow a run by its targets instead. */
const SHARED = ['--workspace', '--locked', '--features', 'drop-safety-rule']

function cargo(...args) {
  const options = { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8', maxBuffer: Infinity }
  const { status, error, stdout } = spawnSync('cargo', args, options)
  if (status !== 0) throw error ?? new Error(`\`cargo ${args.join(' ')}\` failed`)
  return stdout
}

const metadata = () => JSON.parse(cargo('metadata', '--no-deps', '--format-version=1'))

/** Builds the addon's library, and returns its path. */
function testLibrary() {
  // A test target among the targets brings in the features that `cargo test` has.
  const targets = ['--lib', '--test', 'cases']
  return libraryIn(cargo('build', ...SHARED, ...targets, '--message-format=json-render-diagnostics'))
}

if (require.main === module) {
  installAddon(testLibrary(), { forTests: true })
  writeSourcesHash()
  writeShims()
}

module.exports = { metadata, testLibrary, SHARED }
