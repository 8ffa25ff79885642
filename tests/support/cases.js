const fs = require('node:fs')
const path = require('node:path')

/** The rows of a file in tests/cases. */
const readCases = (name) =>
  fs
    .readFileSync(path.join(__dirname, `../cases/${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row))

module.exports = { readCases }
