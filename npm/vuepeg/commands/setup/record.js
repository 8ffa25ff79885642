// .vuepeg/undo.json: what `setup` changed, so that `--undo` can take it back on any machine.
const path = require('path')
const { isDeepStrictEqual } = require('util')
const { parseDocument, readDocument, readExactText } = require('../../workspace/documents.js')
const { readText, shown } = require('../../workspace/files.js')
const { say } = require('../project/terminal.js')
const { editText } = require('./edit-text.js')
const { LOCK_FORMATS, displacedInPatch } = require('./locks/index.js')
const { recordFile, shortHash } = require('./vuepeg-folder.js')

const VERSION = 2

/**
 * @typedef {{ before?: string, edits: import('./edit-text').Edit[] }} EditedFile A new file has no `before`.
 *
 * @typedef {object} SetupRecord
 * @property {Map<string, EditedFile>} files By path.
 * @property {import('./locks/index').Displaced} displaced What the lock file had, and has no more.
 * @property {string[]} vues The versions of Vue 2 that the project had then. Version 1 of the record does not say.
 * @property {boolean} [isUnfinished] A run is under way, or was killed.
 */

/** @type {(from: string, to: string) => string} The same on every system. */
const portablePath = (from, to) => path.relative(from, to).split(path.sep).join('/')

/** @type {(files: unknown, vues: unknown, displaced: unknown) => string} */
const checksumOf = (files, vues, displaced) => shortHash(JSON.stringify([files, vues, displaced]))

/** @type {(stored: any, manager: import('./manager').Manager) => SetupRecord['displaced']} */
function displacedIn({ version, files, vues, lockFormat, displaced, checksum, lockPatch }, manager) {
  if (version === 1) {
    const lock = readText(manager.lockFile)
    return lock && lockPatch ? displacedInPatch(LOCK_FORMATS[manager.lockFormat], lock, lockPatch) : {}
  }
  if (checksum !== checksumOf(files, vues, displaced)) throw new Error('Its checksum is wrong.')
  // The team may have moved to another package manager.
  return lockFormat === manager.lockFormat ? displaced : {}
}

/**
 * @param {import('../../workspace/packages').Workspace} workspace
 * @param {import('./manager').Manager} manager
 * @returns {SetupRecord | undefined} Nothing, if it is lost or damaged.
 */
function readRecord({ root, packages }, manager) {
  const file = recordFile(root)
  if (readText(file) === undefined) return undefined
  let stored
  try {
    stored = readDocument(file)
    if (stored.version > VERSION) throw new Error(`${shown(file)} is from a newer vuepeg. Install that one.`)
    /** @type {[string, EditedFile][]} */
    const files = Object.entries(stored.files).map(([name, edited]) => [path.join(root, name), edited])
    for (const [name, { before, edits }] of files) parseDocument(name, editText(name, before, edits))
    // A package may have left the workspace since.
    const stillThere = files.filter(([name]) => packages.includes(path.dirname(name)))
    const { vues = [], isUnfinished } = stored
    return { files: new Map(stillThere), vues, isUnfinished, displaced: displacedIn(stored, manager) }
  } catch (error) {
    if (stored?.version > VERSION) throw error
    say(`warning: ${shown(file)} is damaged, and is ignored.`)
    return undefined
  }
}

/** @type {(project: import('./open-project').Project, record: SetupRecord) => import('./write-files').Files} */
function recordFiles({ root, manager }, { files: byPath, vues, displaced, isUnfinished }) {
  const files = Object.fromEntries([...byPath].map(([file, edited]) => [portablePath(root, file), edited]))
  const checksum = checksumOf(files, vues, displaced)
  const stored = { version: VERSION, isUnfinished, checksum, files, vues, lockFormat: manager.lockFormat, displaced }
  return new Map([[recordFile(root), `${JSON.stringify(stored, null, 2)}\n`]])
}

/** @type {(data: any, path: string[]) => any} */
const valueAt = (data, keys) => keys.reduce((inner, key) => inner?.[key], data)

/**
 * A file's text without the edits. What the user has changed since, they keep.
 * @param {string} file
 * @param {EditedFile} edited
 * @returns {string | undefined} Nothing, if there should be no file.
 */
function textWithout(file, { before, edits }) {
  let text = readExactText(file)
  if (text === undefined) return undefined
  if (text === editText(file, before, edits)) return before

  const original = parseDocument(file, before)
  for (const { path: keys, value } of edits) {
    if (!isDeepStrictEqual(valueAt(parseDocument(file, text), keys), value)) continue
    text = editText(file, text, [{ path: keys, value: valueAt(original, keys) }])
    // Likewise an `overrides` that was made for the entry.
    for (let parent = keys.slice(0, -1); parent.length > 0; parent = parent.slice(0, -1)) {
      const isEmpty = isDeepStrictEqual(valueAt(parseDocument(file, text), parent), {})
      if (isEmpty && valueAt(original, parent) === undefined) text = editText(file, text, [{ path: parent }])
    }
  }
  return text
}

module.exports = { portablePath, readRecord, recordFiles, textWithout, valueAt }
