// Changes a project's files and installs, or else leaves it as it was.
const fs = require('fs')
const path = require('path')
const { readBytes, readText } = require('../project/documents.js')
const { output } = require('../project/programs.js')
const { say } = require('../project/terminal.js')
const { manifestIn } = require('../project/workspace.js')
const { installCommand } = require('./manager.js')
const { ownFolder } = require('./record.js')

/** @typedef {import('../project/tools').App} App */
/** @typedef {import('./plan').Files} Files */
/** @typedef {import('./project').Project} Project */

/** @type {(files: Files) => Files} Those that are not so already. */
const changesAmong = (files) =>
  new Map(
    [...files].filter(([file, contents]) => {
      const old = readBytes(file)
      return old && contents !== undefined ? !old.equals(Buffer.from(contents)) : old !== contents
    }),
  )

/** @type {(file: string, contents: string | Buffer) => void} Whole, or not at all. */
function replace(file, contents) {
  const exists = fs.existsSync(file)
  const target = exists ? fs.realpathSync(file) : file
  const temporary = `${target}.${process.pid}.tmp`
  fs.mkdirSync(path.dirname(target), { recursive: true })
  try {
    fs.writeFileSync(temporary, contents, { mode: exists ? fs.statSync(target).mode : undefined })
    fs.renameSync(temporary, target)
  } finally {
    fs.rmSync(temporary, { force: true })
  }
}

/** @type {(root: string, files: Files) => void} */
function write(root, files) {
  for (const [file, contents] of changesAmong(files)) {
    if (contents === undefined) fs.rmSync(file)
    else replace(file, contents)
  }
  const folder = ownFolder(root)
  if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder)
}

/**
 * @typedef {object} Change
 * @property {Files} files
 * @property {(lock: string | undefined) => string | undefined} editLock Gives what the install starts from.
 * @property {(oldLock: string | undefined) => App[]} finish Runs after the install, and throws to have it taken back.
 */

/** @type {(files: string[]) => Files} */
const asTheyAre = (files) => new Map(files.map((file) => [file, readBytes(file)]))

/** @type {(project: Project, command: string[], change: Change) => App[]} */
function installOrRestore({ root, manager }, command, { files, editLock, finish }) {
  const before = asTheyAre([...files.keys(), manager.lockFile])
  const lock = readText(manager.lockFile)
  try {
    write(root, new Map([...files, [manager.lockFile, editLock(lock)]]))
    say(`Running \`${command.join(' ')}\`.`)
    output(command, { cwd: root })
    // A package manager may have laid out a manifest in its own way.
    write(root, files)
    return finish(lock)
  } catch (error) {
    let outcome = 'The project is as it was.'
    write(root, before)
    try {
      output(command, { cwd: root })
    } catch {
      outcome = `The project's files are as they were. So may its packages be: \`${manager.name} install\` makes sure.`
    }
    write(root, before)
    throw new Error(`${/** @type {Error} */ (error).message}\n${outcome}`)
  }
}

/** @type {(project: Project, change: Change) => App[]} */
function transact(project, change) {
  const { root, packages, manager } = project
  const command = installCommand(manager, root)
  // Ctrl-C then stops the package manager alone, and this process lives to clean up.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {})
  if (manager.keepsLock) return installOrRestore(project, command, change)

  // Without a lock file npm keeps whatever is installed and fits, so the project has one for the time being.
  const [unused, manifests] = [asTheyAre([manager.lockFile]), asTheyAre(packages.map(manifestIn))]
  try {
    write(root, new Map([[manager.lockFile, undefined]]))
    output([...command, '--package-lock-only', '--ignore-scripts'], { cwd: root })
    write(root, manifests)
    return installOrRestore(project, command, change)
  } finally {
    write(root, unused)
  }
}

module.exports = { changesAmong, transact, write }
