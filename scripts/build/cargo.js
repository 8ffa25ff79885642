// Runs cargo, and finds the library that it made.
const { spawnSync } = require('child_process')
const { ROOT } = require('./files.js')

/**
 * @param {string} what For messages.
 * @param {string[]} args For `cargo rustc`.
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string} The library's path.
 */
function buildLibrary(what, args, env) {
  const cargo = spawnSync('cargo', ['rustc', '--lib', '--message-format', 'json-render-diagnostics', ...args], {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  if (cargo.error) {
    throw new Error(
      `${what} has to be built, and \`cargo\` could not be run (${cargo.error.message}). ` +
        'Install Rust from https://rustup.rs and a C compiler, then try again.',
    )
  }
  if (cargo.status !== 0) throw new Error(`cargo could not build ${what}. Its reasons are above.`)
  return libraryIn(cargo.stdout)
}

/** @type {(messages: string) => string} They are cargo's, as lines of JSON. */
const libraryIn = (messages) =>
  messages
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find(({ reason, target }) => reason === 'compiler-artifact' && /^(cdylib|staticlib)$/.test(target.kind))
    .filenames.find((/** @type {string} */ name) => /\.(so|dylib|dll|a)$/.test(name))

module.exports = { buildLibrary, libraryIn }
