// Hashes the sources that decide what code vuepeg makes. The engines are left out, as each machine may build its own.
const { createHash } = require('crypto')
const fs = require('fs')
const path = require('path')
const { SOURCES_HASH } = require('../../npm/vuepeg/stand-ins/identity.js')
const { replaceFile, ROOT } = require('./files.js')

/** @type {(folder: string) => string[]} Without a library, as the addon is also built where no package is installed. */
const filesUnder = (folder) =>
  fs.readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const file = `${folder}/${entry.name}`
    return entry.isDirectory() ? filesUnder(file) : [file]
  })

const sources = () => [
  'Cargo.lock',
  ...['crates', 'grammar'].flatMap(filesUnder).filter((file) => /\.(rs|pest)$/.test(file)),
  ...filesUnder('npm').filter((file) => /^npm\/.+\/.+\.m?js$/.test(file) && !file.startsWith('npm/vuepeg/wasm/')),
]

function writeSourcesHash() {
  const hash = createHash('sha256')
  for (const file of sources().sort()) {
    // git may have converted the line endings.
    hash.update(`${file}\0${fs.readFileSync(path.join(ROOT, file), 'utf8').replace(/\r\n/g, '\n')}\0`)
  }
  replaceFile(path.join(ROOT, SOURCES_HASH), JSON.stringify(hash.digest('hex').slice(0, 12)))
}

module.exports = { writeSourcesHash }
