// The files in .vuepeg, other than the record. A lock file has the hash of each tarball, so a name never gets other
// bytes: it ends in their hash.
const fs = require('fs')
const path = require('path')
const { ownFolder, shortHash } = require('./record.js')

/** @typedef {import('./files').Files} Files */

// Many projects ignore `*.tgz`, and some have git convert the line endings of every file.
const FOR_GIT = { '.gitignore': '!*.tgz\n', '.gitattributes': '*.tgz binary\n' }
const GUARD = 'guard.cjs'

/** @type {(root: string) => Files} */
const filesForGit = (root) =>
  new Map(Object.entries(FOR_GIT).map(([name, text]) => [path.join(ownFolder(root), name), text]))

/** @type {(root: string, stem: string, bytes: Buffer) => string} */
const tarballPath = (root, stem, bytes) => path.join(ownFolder(root), `${stem}-${shortHash(bytes)}.tgz`)

/** @type {(root: string) => string[]} All that earlier runs may have put there, with the record last. */
function ownFiles(root) {
  const folder = ownFolder(root)
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : []
  const tarballs = names.filter((name) => /^vuepeg.*\.(tgz|tmp)$/.test(name))
  const own = [...tarballs, ...Object.keys(FOR_GIT), GUARD, 'undo.json']
  return own.map((name) => path.join(folder, name))
}

/** @type {(root: string, kept: Iterable<string>) => Files} To remove the others. */
function ownFilesBut(root, kept) {
  const keeps = new Set(kept)
  return new Map(ownFiles(root).flatMap((file) => (keeps.has(file) ? [] : [[file, undefined]])))
}

module.exports = { GUARD, filesForGit, ownFiles, ownFilesBut, tarballPath }
