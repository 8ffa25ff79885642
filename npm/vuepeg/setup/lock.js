// The little that `setup` does to a lock file itself. The package manager does the rest.
const { applyPatch, createPatch } = require('diff')
const { REPLACED, SFC, isAtLeast, isStandIn } = require('../project/compilers.js')
const { parseDocument } = require('../project/documents.js')
const { editText } = require('./edit-text.js')

// A lock file that was rewritten whole would take minutes to compare.
const MOST_CHANGED_LINES = 5000

/**
 * @param {import('./manager').Manager} manager
 * @param {string | undefined} text
 * @param {(place: string, entry: { name?: string, version?: string }) => boolean} isUnwanted
 */
function withoutEntries({ name, lockFile }, text, isUnwanted) {
  if (name !== 'npm' || text === undefined) return text
  const entries = Object.entries(parseDocument(lockFile, text).packages ?? {})
  const unwanted = entries.filter(([place, entry]) => isUnwanted(place, entry)).map(([place]) => `${place}/`)
  const places = entries.map(([place]) => place).filter((place) => unwanted.some((it) => `${place}/`.startsWith(it)))
  return editText(lockFile, text, places.map((place) => ({ path: ['packages', place] })))
}

/**
 * npm keeps a locked package that is nested in another, though the root now has one to take its place.
 * @type {(manager: import('./manager').Manager, text: string | undefined) => string | undefined}
 */
const withoutNestedCompilers = (manager, text) =>
  withoutEntries(manager, text, (place, { version = '' }) =>
    REPLACED.some((name) => place.endsWith(`/node_modules/${name}`) && !(name === SFC && isAtLeast(version, '3'))),
  )

/**
 * Likewise it keeps a stand-in, whose version suits those that ask for Vue's package.
 * @type {typeof withoutNestedCompilers}
 */
const withoutStandIns = (manager, text) => withoutEntries(manager, text, (_, entry) => isStandIn(entry))

/**
 * Going back must bring the versions that were locked: the newest vue-template-compiler refuses an older Vue.
 * @type {(now: string | undefined, before: string | undefined) => string | undefined}
 */
const patchBack = (now, before) =>
  now && before && createPatch('lock', now, before, '', '', { context: 2, maxEditLength: MOST_CHANGED_LINES })

/** @type {(now: string | undefined, patch: string | undefined) => string | undefined} As it is, if the patch fails. */
const patched = (now, patch) => (now && patch && applyPatch(now, patch)) || now

module.exports = { patchBack, patched, withoutNestedCompilers, withoutStandIns }
