// Where a build works, and how it writes.
const fs = require('fs')
const path = require('path')

const ROOT = path.join(__dirname, '../..')
/** For the toolchains that a build fetches. */
const CACHE = path.join(ROOT, '.cache')

/** @type {(file: string, content: string | Uint8Array) => void} Writing over a loaded library crashes its process. */
function replaceFile(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(`${file}.${process.pid}`, content)
  fs.renameSync(`${file}.${process.pid}`, file)
}

module.exports = { replaceFile, CACHE, ROOT }
