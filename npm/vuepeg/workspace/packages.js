// Finds the project around a folder: its root, and the packages that it is made of.
const fs = require('fs')
const path = require('path')
const { globSync } = require('tinyglobby')
const { asksForStandIn } = require('./compilers.js')
const { readDocument } = require('./documents.js')
const { ancestors, manifestIn } = require('./files.js')

/** Each lock file's package manager. npm prefers its first to its second. */
const LOCK_FILES = new Map([
  ['npm-shrinkwrap.json', 'npm'],
  ['package-lock.json', 'npm'],
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
])

/** @typedef {{ root: string, packages: string[] }} Workspace `packages` are folders, and the root is the first. */

/** @type {(folder: string) => string} */
const pnpmSettingsIn = (folder) => path.join(folder, 'pnpm-workspace.yaml')

/** @type {(folder: string) => string[]} */
const lockFilesIn = (folder) => [...LOCK_FILES.keys()].filter((name) => fs.existsSync(path.join(folder, name)))

/** @type {(root: string) => string[]} */
function membersOf(root) {
  const { workspaces } = readDocument(manifestIn(root))
  const patterns = readDocument(pnpmSettingsIn(root)).packages ?? workspaces?.packages ?? workspaces
  if (!Array.isArray(patterns)) return []
  const manifests = patterns.filter(Boolean).map((pattern) => `${String(pattern).replace(/\/$/, '')}/package.json`)
  const found = globSync(manifests, { cwd: root, ignore: ['**/node_modules/**'], expandDirectories: false })
  return found.sort().map((file) => path.dirname(path.join(root, file))).filter((folder) => folder !== root)
}

/** @type {(folder: string) => Workspace} */
function findWorkspace(folder) {
  const [own, ...above] = ancestors(fs.realpathSync(folder)).filter((it) => fs.existsSync(manifestIn(it)))
  if (!own) throw new Error(`There is no package.json in ${folder} or above it. Run this in your project.`)
  const root = (lockFilesIn(own).length === 0 && above.find((it) => membersOf(it).includes(own))) || own
  return { root, packages: [root, ...membersOf(root)] }
}

/** @type {(folder: string) => boolean} Whether it asks for the stand-ins, whatever is installed. */
const isSwitched = (folder) =>
  [manifestIn(folder), pnpmSettingsIn(folder)].some((file) => asksForStandIn(readDocument(file)))

module.exports = { LOCK_FILES, findWorkspace, isSwitched, lockFilesIn, membersOf, pnpmSettingsIn }
