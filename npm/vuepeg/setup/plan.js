// Works out the files of a project that is switched to vuepeg, or back.
const fs = require('fs')
const path = require('path')
const { COMPILER, SFC, UTILS, isAtLeast } = require('../project/compilers.js')
const { readBytes, readDocument } = require('../project/documents.js')
const { isVue27 } = require('../project/tools.js')
const { manifestIn } = require('../project/workspace.js')
const { Draft } = require('./draft.js')
const { OVERRIDE_WITH } = require('./overrides.js')
const { dependOnVuepeg, localPath } = require('./own-package.js')
const { ownFolder } = require('./record.js')
const { packStandIn } = require('./tarballs.js')

/** @typedef {import('./project').Project} Project */
/** @typedef {Map<string, string | Buffer | undefined>} Files The new contents by path. Without any, the file goes. */

// Many projects ignore `*.tgz`, and some have git convert the line endings of every file.
const FOR_GIT = { '.gitignore': '!*.tgz\n', '.gitattributes': '*.tgz binary\n' }

/** @type {(root: string) => Files} Every file that an earlier run put in its folder, to be removed. */
function withoutOwnFiles(root) {
  const folder = ownFolder(root)
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : []
  const own = names.filter((name) => name in FOR_GIT || /^(undo\.json|vuepeg.*\.tgz)$/.test(name))
  return new Map(own.map((name) => [path.join(folder, name), undefined]))
}

/** @type {(project: Project) => [string, string?][]} The packages to replace, and the version to claim for each. */
function neededStandIns({ apps, installation }) {
  const vues = apps.map(({ vue }) => vue).filter(isVue27)
  const used = [UTILS, COMPILER].filter((name) => installation.all.some(({ dependencies }) => name in dependencies))
  /** @type {[string, string?][]} */
  const forVue27 = vues.length > 0 ? [[SFC, vues[0].version]] : []
  return [...forVue27, ...used.map((name) => /** @type {[string]} */ ([name]))]
}

/** @type {(project: Project) => { files: Files, draft: Draft, source?: string }} */
function planSwitch(project) {
  const { root, installation, manager, record } = project
  const draft = new Draft(record)
  const files = withoutOwnFiles(root)
  const standIns = new Map()
  for (const [name, version] of neededStandIns(project)) {
    const packed = packStandIn(name, version)
    const tarball = path.join(ownFolder(root), packed.name)
    // Another zlib may give other bytes, and the lock file has the hash of these.
    files.set(tarball, readBytes(tarball) ?? packed.bytes)
    standIns.set(name, tarball)
    for (const { folder, dependencies } of installation.own) {
      const isVue3s = name === SFC && isAtLeast(installation.byFolder.get(dependencies[name])?.version ?? '2', '3')
      const isDeclared = draft.declarations(folder, name).length > 0
      if (isDeclared && !isVue3s) draft.depend(folder, name, draft.spec(folder, tarball))
    }
  }
  if (standIns.size === 0) throw new Error(`There is nothing to replace: the project has no ${COMPILER}.`)
  OVERRIDE_WITH[manager.name](draft, standIns, project)
  const { copies, source } = dependOnVuepeg(draft, project)

  for (const [file, bytes] of copies) files.set(file, bytes)
  for (const [name, text] of Object.entries(FOR_GIT)) files.set(path.join(ownFolder(root), name), text)
  for (const file of draft.files.keys()) files.set(file, draft.text(file))
  return { files, draft, source }
}

/** @type {(project: Project) => Files} */
function planUndo({ root, packages, record }) {
  const draft = new Draft(record)
  const files = withoutOwnFiles(root)
  for (const folder of packages) {
    const pathOf = (/** @type {string | undefined} */ spec) => (spec && localPath(folder, spec)) ?? ''
    const { dependencies, devDependencies } = readDocument(manifestIn(folder))
    const [now] = [dependencies?.vuepeg, devDependencies?.vuepeg].filter(Boolean)
    const before = pathOf(draft.declarations(folder, 'vuepeg')[0]?.spec)
    // The tarball that vuepeg was first installed from may be on someone else's machine.
    const isCopyNeeded = files.has(pathOf(now)) && before && (files.has(before) || !fs.existsSync(before))
    if (!isCopyNeeded) continue
    draft.depend(folder, 'vuepeg', now)
    for (const file of [pathOf(now), ...Object.keys(FOR_GIT).map((it) => path.join(ownFolder(root), it))]) {
      files.set(file, readBytes(file))
    }
  }
  for (const file of draft.files.keys()) files.set(file, draft.text(file))
  return files
}

module.exports = { planSwitch, planUndo }
