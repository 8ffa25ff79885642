// Finds the Vue that will run a template, and the `target` that suits it.
const { vuesInReach } = require('./vues-in-reach.js')

/** @typedef {NonNullable<import('../api').CompilerOptions['target']>} Target */
/** @typedef {{ version: string, folder: string }} Vue */

/** @type {(version: string) => Target | undefined} Nothing, for a Vue that vuepeg can't compile for. */
function targetOf(version) {
  const [major, minor, patch] = version.split('.').map((part) => parseInt(part))
  // The first beta of 2.6 lacks helpers that the code calls.
  if (major !== 2 || !(minor >= 6) || version === '2.6.0-beta.1') return undefined
  if (minor > 6) return minor === 7 && patch <= 3 ? '2.7.3' : '2.7'
  if (patch <= 6) return '2.6.6'
  return patch <= 12 ? '2.6.12' : '2.6'
}

/**
 * @typedef {object} Search How a stand-in looks for Vue.
 * @property {string} folder Where the stand-in is installed.
 * @property {Vue} [bundled] In a bundle, the Vue that is in it too.
 * @property {string} line What the versions that it serves start with. Such a Vue wins over a likelier one.
 * @property {Target} fallback For when there is no Vue.
 * @property {Target} [newest] For every Vue from 2.7.4 on, in place of `'2.7'`.
 * @property {boolean} [needsVue2] Whether it is worth a word to find Vue 3, or none.
 */

/** @type {(search: Search, filename: unknown) => Vue | undefined} */
function findVue({ folder, line, bundled }, filename) {
  const vues = bundled ? [bundled] : vuesInReach(folder, filename)
  return vues.find(({ version }) => version.startsWith(line)) ?? vues[0]
}

let hasWarned = false

/** @type {(search: Search, filename: unknown) => Target} Throws for a Vue that could not run the code. */
function findTarget(search, filename) {
  const vue = findVue(search, filename)
  const target = vue && targetOf(vue.version)
  if (target) return (target === '2.7' && search.newest) || target
  if (vue && (search.needsVue2 || parseInt(vue.version) < 3)) {
    throw new Error(
      `vuepeg compiles for Vue 2.6 and 2.7, but found Vue ${vue.version} in ${vue.folder}. ` +
        'Install one of those, or set the compiler option `target` if another Vue will run this code.',
    )
  }
  if (search.needsVue2 && !hasWarned) {
    hasWarned = true
    process.emitWarning(
      `vuepeg found no Vue from ${process.cwd()}, so it compiles with \`target: '${search.fallback}'\`, which not ` +
        'every Vue can run. Install the version of `vue` that runs your pages, or set the compiler option `target`.',
    )
  }
  return search.fallback
}

module.exports = { findTarget, findVue, targetOf }
