// The files in .vuepeg, the one folder that `setup` adds to a project.
const { createHash } = require('crypto')
const fs = require('fs')
const path = require('path')

/** @typedef {import('./write-files').Files} Files */

// Many projects ignore `*.tgz`, and some have git convert the line endings of every file.
const FOR_GIT = { '.gitignore': '!*.tgz\n', '.gitattributes': '*.tgz binary\n' }
const GUARD = 'guard.cjs'

/** @type {(root: string) => string} */
const ownFolder = (root) => path.join(root, '.vuepeg')

/** @type {(root: string) => string} */
const recordFile = (root) => path.join(ownFolder(root), 'undo.json')

/** @type {(contents: string | Uint8Array) => string} */
const shortHash = (contents) => createHash('sha256').update(contents).digest('hex').slice(0, 8)

/** @type {(root: string) => Files} */
const filesForGit = (root) =>
  new Map(Object.entries(FOR_GIT).map(([name, text]) => [path.join(ownFolder(root), name), text]))

/** @type {(root: string, stem: string, bytes: Buffer) => string} Lock files pin its hash, so its name has one too. */
const tarballPath = (root, stem, bytes) => path.join(ownFolder(root), `${stem}-${shortHash(bytes)}.tgz`)

/** @type {(root: string) => string[]} All that earlier runs may have put there, with the record last. */
function ownFiles(root) {
  const folder = ownFolder(root)
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : []
  const tarballs = names.filter((name) => /^vuepeg.*\.(tgz|tmp)$/.test(name))
  return [...[...tarballs, ...Object.keys(FOR_GIT), GUARD].map((name) => path.join(folder, name)), recordFile(root)]
}

/** @type {(root: string, kept: string[]) => Files} To remove the others. */
const ownFilesBut = (root, kept) =>
  new Map(ownFiles(root).flatMap((file) => (kept.includes(file) ? [] : [[file, undefined]])))

module.exports = { GUARD, filesForGit, ownFiles, ownFilesBut, ownFolder, recordFile, shortHash, tarballPath }
