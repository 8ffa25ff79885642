// .vuepeg/undo.json: what `setup` changed, so that `--undo` can take it back on any machine.
const path = require('path')
const { isDeepStrictEqual } = require('util')
const { parseDocument, readDocument, readText } = require('../project/documents.js')
const { shown } = require('../project/shown.js')
const { editText } = require('./edit-text.js')

const VERSION = 1

/**
 * @typedef {import('./edit-text').Edit} Edit
 * @typedef {{ before?: string, edits: Edit[] }} EditedFile There is no `before` if the file is new.
 *
 * @typedef {object} SetupRecord
 * @property {Map<string, EditedFile>} files By path.
 * @property {string} [lockPatch] Turns the lock file back into the one from before.
 */

/** @type {(root: string) => string} All that `setup` adds to a project is in this folder. */
const ownFolder = (root) => path.join(root, '.vuepeg')

/** @type {(root: string) => string} */
const recordFile = (root) => path.join(ownFolder(root), 'undo.json')

/** @type {(from: string, to: string) => string} The same on every system. */
const portablePath = (from, to) => path.relative(from, to).split(path.sep).join('/')

/** @type {(workspace: import('../project/workspace').Workspace) => SetupRecord | undefined} */
function readRecord({ root, packages }) {
  const file = recordFile(root)
  if (readText(file) === undefined) return undefined
  const { version, files, lockPatch } = readDocument(file)
  if (version !== VERSION) throw new Error(`${shown(file)} is not of version ${VERSION}. Install a newer vuepeg.`)
  const entries = Object.entries(files).map(([name, edited]) => /** @type {const} */ ([path.join(root, name), edited]))
  // A package may have left the workspace since.
  return { files: new Map(entries.filter(([edited]) => packages.includes(path.dirname(edited)))), lockPatch }
}

/** @type {(root: string, record: SetupRecord) => string} */
function recordText(root, { files, lockPatch }) {
  const byName = Object.fromEntries([...files].map(([file, edited]) => [portablePath(root, file), edited]))
  return `${JSON.stringify({ version: VERSION, files: byName, lockPatch }, null, 2)}\n`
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
  let text = readText(file)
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

module.exports = { ownFolder, portablePath, readRecord, recordFile, recordText, textWithout, valueAt }
