// Keeps the entries that the switch takes out of a lock file, and puts them back one by one. So `--undo` still
// works after other installs have changed the file. The package manager then prunes what is not needed.
const { applyPatch, parsePatch } = require('diff')
const { isStandIn } = require('../../../workspace/compilers.js')
const { readText, shown } = require('../../../workspace/files.js')
const { NPM } = require('./npm.js')
const { PNPM } = require('./pnpm.js')
const { YARN_1, YARN_2 } = require('./yarn.js')

/**
 * @typedef {{ name: string, version?: string, data: any }} Entry `data` is as the lock file has it.
 * @typedef {Map<string, Entry>} Entries By the lock file's own keys.
 * @typedef {Record<string, { was: Entry, became?: string }>} Displaced `became` is the version that has the key now.
 * @typedef {{ place: string, section: string, spec: string }} Declaration `place` is a folder, from the root.
 *
 * @typedef {object} Format
 * @property {(text: string) => Entries} read
 * @property {(text: string, entries: Entries) => string} write Gives `text` with these entries for its own.
 * @property {(entries: Entries) => Entries} withoutStandIns
 * @property {(entries: Entries, name: string, declarations: Declaration[]) => Entries} withRanges
 *   Keeps the locked versions of a package once the project asks for it with these ranges.
 */

const LOCK_FORMATS = { npm: NPM, pnpm: PNPM, 'yarn 1': YARN_1, 'yarn 2': YARN_2 }

/** @type {(manager: import('../manager').Manager) => Entries} */
function readLock({ lockFile, lockFormat, name }) {
  const text = readText(lockFile)
  if (!text) return new Map()
  if (/^<{7} /m.test(text)) throw new Error(`${shown(lockFile)} has a merge conflict. First run \`${name} install\`.`)
  try {
    return LOCK_FORMATS[lockFormat].read(text)
  } catch (error) {
    throw new Error(`${shown(lockFile)} can't be read: ${error.message}`)
  }
}

/** @type {(before: Entries, after: Entries) => Displaced} */
function displacedFrom(before, after) {
  // vuepeg's entry has the hash of a tarball, which may be packed again.
  const isOurs = (/** @type {string} */ key, /** @type {Entry} */ entry) =>
    entry.name === 'vuepeg' || isStandIn(entry) || key.includes('node_modules/vuepeg/')
  const gone = [...before].filter(
    ([key, entry]) => !isOurs(key, entry) && (!after.has(key) || after.get(key)?.version !== entry.version),
  )
  return Object.fromEntries(gone.map(([key, was]) => [key, { was, became: after.get(key)?.version }]))
}

/** @type {(format: Format, entries: Entries, displaced?: Displaced) => Entries} Keeps later changes. */
function unswitched(format, entries, displaced = {}) {
  const restored = format.withoutStandIns(entries)
  for (const [key, { was, became }] of Object.entries(displaced)) {
    if (!restored.has(key) || (became && restored.get(key)?.version === became)) restored.set(key, was)
  }
  return restored
}

/**
 * Version 1 of the record has a patch for the lock file's text. Hunks that no longer fit are left out.
 * @type {(format: Format, text: string, patch: string) => Displaced}
 */
function displacedInPatch(format, text, patch) {
  try {
    const [{ hunks, ...header }] = parsePatch(patch)
    /** @type {(now: string, hunk: (typeof hunks)[0]) => string} The next entry in the file may be another by now. */
    function apply(now, hunk) {
      const shorter = hunk.lines.filter((_, index) => hunk.lines.slice(index).some((line) => line[0] !== ' '))
      const tryWith = (/** @type {string[]} */ lines) => applyPatch(now, { ...header, hunks: [{ ...hunk, lines }] })
      return tryWith(hunk.lines) || tryWith(shorter) || now
    }
    const before = hunks.reduceRight(apply, text)
    return displacedFrom(format.read(before), format.read(text))
  } catch {
    // Those that fit have left half an entry.
    return {}
  }
}

/** @type {(entries: Entries, name: string) => string[]} */
const versionsIn = (entries, name) => [
  ...new Set([...entries.values()].flatMap((entry) => (entry.name === name && entry.version) || [])),
]

module.exports = { LOCK_FORMATS, displacedFrom, displacedInPatch, readLock, unswitched, versionsIn }
