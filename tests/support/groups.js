// Which group runs each of Node's test files.
const fs = require('node:fs')
const path = require('node:path')
const { ROOT } = require('./command')

/** Folders under tests/. The files directly in it count as `.`. */
const FOLDERS = {
  node: ['.', 'api', 'check', 'cli', 'javascript', 'limits', 'plugins', 'project', 'reference', 'stand-ins'],
  wasm: ['engines'],
  browser: ['blocks', 'browser', 'corrections'],
  toolchains: ['toolchain'],
  setup: ['setup'],
  packaging: ['packaging'],
}

const testFiles = (directory = 'tests') =>
  fs.readdirSync(path.join(ROOT, directory), { withFileTypes: true }).flatMap((entry) => {
    const file = `${directory}/${entry.name}`
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : testFiles(file)
    return /\.test\.[cm]?js$/.test(file) ? [file] : []
  })

/** Each group's files. Throws unless every file has exactly one group, and every group a file. */
function filesByGroup(files = testFiles(), folders = FOLDERS) {
  const groups = Object.fromEntries(Object.keys(folders).map((name) => [name, []]))
  for (const file of files) {
    const folder = file.match(/^tests\/([^/]+)\//)?.[1] ?? '.'
    const names = Object.keys(folders).filter((name) => folders[name].includes(folder))
    if (names.length !== 1) throw new Error(`${file} is in ${names.length} groups. See tests/support/groups.js.`)
    groups[names[0]].push(file)
  }
  // Given no files, `node --test` would look for some by itself.
  for (const name in groups) if (groups[name].length === 0) throw new Error(`The group ${name} has no test files.`)
  return groups
}

module.exports = { filesByGroup }
