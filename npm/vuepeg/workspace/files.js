// Paths, and files that may be missing. Every build loads this, so it requires no library.
const fs = require('fs')
const path = require('path')

/** @type {(file: string) => string} A path as the user would type it. */
const shown = (file) => path.relative('', file) || '.'

/** @type {(folder: string) => string[]} The folder, and each one above it. */
const ancestors = (folder) => [folder, ...(path.dirname(folder) === folder ? [] : ancestors(path.dirname(folder)))]

/** @type {(outer: string, inner: string) => boolean} A folder also contains itself. */
const contains = (outer, inner) => path.join(inner, path.sep).startsWith(path.join(outer, path.sep))

/** @type {(folder: string) => string} */
const manifestIn = (folder) => path.join(folder, 'package.json')

/** @type {(file: string) => boolean} */
const isFile = (file) => fs.existsSync(file) && fs.statSync(file).isFile()

/** @type {(file: string) => Buffer | undefined} */
const readBytes = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : undefined)

/** @type {(file: string) => string | undefined} */
const readText = (file) => readBytes(file)?.toString()

/** @type {(file: string) => string} As a loader gets it: without a byte order mark. Throws if it is missing. */
const readSource = (file) => fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '')

/** @type {(file: string, field: 'name' | 'version') => string | undefined} Of the package that holds `file`. */
function packageField(file, field) {
  // A package may have a `dist/package.json` that says only `"type": "module"`.
  for (const manifest of ancestors(path.dirname(file)).map(manifestIn).filter(isFile)) {
    const value = JSON.parse(readSource(manifest))[field]
    if (value != null) return value
  }
}

module.exports = { ancestors, contains, isFile, manifestIn, packageField, readBytes, readSource, readText, shown }
