// Hashes the sources that decide what code vuepeg makes. The engines are left out, as each machine may build its own.
const { createHash } = require('crypto')
const fs = require('fs')
const path = require('path')
const { globSync } = require('tinyglobby')
const { SOURCES_HASH } = require('../identity.js')
const { replaceFile } = require('./cargo.js')

const ROOT = path.join(__dirname, '../../..')
const SOURCES = ['Cargo.lock', '{crates,grammar}/**/*.{rs,pest}', 'npm/*/**/*.{js,mjs}', '!npm/vuepeg/wasm']

function writeSourcesHash() {
  const hash = createHash('sha256')
  for (const file of globSync(SOURCES, { cwd: ROOT }).sort()) {
    // git may have converted the line endings.
    hash.update(`${file}\0${fs.readFileSync(path.join(ROOT, file), 'utf8').replace(/\r\n/g, '\n')}\0`)
  }
  replaceFile(path.join(ROOT, SOURCES_HASH), JSON.stringify(hash.digest('hex').slice(0, 12)))
}

module.exports = { writeSourcesHash }
