// Writes a project's files: each whole or not at all, and with the owner that it had.
const fs = require('fs')
const path = require('path')
const { giveTo } = require('../../engine/owner.js')
const { readBytes } = require('../../workspace/files.js')

/** @typedef {Map<string, string | Buffer | undefined>} Files The new contents by path. Without any, the file goes. */
/** @typedef {import('../../engine/owner').Owner} Owner */

/** @type {(files: Files) => Files} Only those whose contents on the disk differ. */
const changesAmong = (files) =>
  new Map(
    [...files].filter(([file, contents]) => {
      const old = readBytes(file)
      return old && contents !== undefined ? !old.equals(Buffer.from(contents)) : old !== contents
    }),
  )

/** @type {(file: string) => Owner} A file that is not there yet will belong to its folder's owner. */
const ownerOf = (file) => (fs.existsSync(file) ? fs.statSync(file) : ownerOf(path.dirname(file)))

/** @type {(file: string, contents: string | Buffer) => void} */
function replace(file, contents) {
  const [exists, owner] = [fs.existsSync(file), ownerOf(file)]
  const target = exists ? fs.realpathSync(file) : file
  const temporary = `${target}.${process.pid}.tmp`
  if (fs.mkdirSync(path.dirname(target), { recursive: true })) giveTo(path.dirname(target), owner)
  try {
    fs.writeFileSync(temporary, contents)
    giveTo(temporary, owner)
    if (exists) fs.chmodSync(temporary, fs.statSync(target).mode)
    fs.renameSync(temporary, target)
  } finally {
    fs.rmSync(temporary, { force: true })
  }
}

/** @type {(files: Files) => void} In their order. */
function write(files) {
  for (const [file, contents] of changesAmong(files)) {
    if (contents === undefined) fs.rmSync(file)
    else replace(file, contents)
  }
}

module.exports = { changesAmong, ownerOf, write }
