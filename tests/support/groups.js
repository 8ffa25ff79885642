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

/** These folders and files of `node` run once for each engine. The others check both at once, with both-engines.js. */
const PER_ENGINE = [
  // They run commands that write files.
  ...['.', 'check', 'cli'],
  // They measure one engine's stack, memory or calls, or rely on what it remembers of a project.
  ...['limits', 'tests/api/compile.test.js', 'tests/api/hooks.test.js', 'tests/plugins/hosts.test.js'],
  // It starts Node beside a broken package.json, where no preload can be loaded.
  'tests/project/setup.test.js',
]

const folderOf = (file) => file.match(/^tests\/([^/]+)\//)?.[1] ?? '.'
const needsRunPerEngine = (file) => PER_ENGINE.includes(folderOf(file)) || PER_ENGINE.includes(file)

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
    const names = Object.keys(folders).filter((name) => folders[name].includes(folderOf(file)))
    if (names.length !== 1) throw new Error(`${file} is in ${names.length} groups. See tests/support/groups.js.`)
    groups[names[0]].push(file)
  }
  // A group without files would always pass.
  for (const name in groups) if (groups[name].length === 0) throw new Error(`The group ${name} has no test files.`)
  return groups
}

module.exports = { filesByGroup, needsRunPerEngine }
