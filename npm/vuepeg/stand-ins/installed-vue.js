// Finds the Vue that will run a template, and the `target` that suits it.
const { isOnlyTransitive, otherCandidates, searchKeyOf, vuesInReach } = require('./vues-in-reach.js')

/** @typedef {NonNullable<import('../api/types').CompilerOptions['target']>} Target */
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
 * @property {Target} [newest] For every Vue from 2.7.4 on, in place of `'2.7'`.
 * @property {boolean} [needsVue2] Whether it is an error to find only Vue 3.
 */

/** @type {(search: Search, filename: unknown) => Vue | undefined} */
function findVue({ folder, line, bundled }, filename) {
  const vues = bundled ? [bundled] : vuesInReach(folder, filename)
  return vues.find(({ version }) => version.startsWith(line)) ?? vues[0]
}

/** The code for one of these also suits the Vues of those after it. No other target's code suits another Vue. */
const COMPATIBLE = /** @type {const} */ (['2.6', '2.7.3', '2.7'])

/** @type {(targets: Target[]) => Target} One whose code they all run. */
function commonTarget(targets) {
  if (new Set(targets).size === 1) return targets[0]
  const isCompatible = targets.every((target) => COMPATIBLE.some((it) => it === target))
  return (isCompatible && COMPATIBLE.find((it) => targets.includes(it))) || 'any'
}

/** @type {(search: Search, filename: unknown) => Target} Throws for a Vue that could not run the code. */
function searchTarget(search, filename) {
  const vue = findVue(search, filename)
  if (!vue) return 'any'
  const isOwn = !isOnlyTransitive(vue, filename)
  // A framework may bring its pages an older Vue that no package.json names.
  if (!targetOf(vue.version) && (parseInt(vue.version) < 3 || (search.needsVue2 && isOwn))) {
    throw new Error(
      `vuepeg compiles for Vue 2.6 and 2.7, but found Vue ${vue.version} in ${vue.folder}. ` +
        'Install one of those, or set the compiler option `target` if another Vue will run this code.',
    )
  }
  const candidates = isOwn ? [vue, ...otherCandidates(search.folder, filename)] : []
  return commonTarget(candidates.flatMap(({ version }) => targetOf(version) ?? []))
}

/** @type {Map<string, Target>} A search takes longer than most templates do. */
const foundTargets = new Map()

/** @type {(search: Search, filename: unknown) => Target} */
function findTarget(search, filename) {
  const key = [search.folder, search.line, search.needsVue2, searchKeyOf(filename)].join('\0')
  const target = foundTargets.get(key) ?? searchTarget(search, filename)
  foundTargets.set(key, target)
  return (target === '2.7' && search.newest) || target
}

module.exports = { findTarget, findVue, targetOf }
