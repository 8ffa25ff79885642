// Makes sure that the stand-ins find vuepeg wherever the project is installed.
const fs = require('fs')
const path = require('path')
const { COMPILER, UTILS } = require('../project/compilers.js')
const { attempt } = require('../project/programs.js')
const { manifestIn } = require('../project/workspace.js')
const { ownFolder } = require('./record.js')

/** @typedef {import('./draft').Draft} Draft */
/** @typedef {import('./project').Project} Project */

/** @type {(folder: string, spec: string) => string | undefined} The tarball or the folder that a spec names. */
function localPath(folder, spec) {
  const [, named] = spec.match(/^(?:file|link|portal):(.+)/) ?? spec.match(/^((?:[./]|\w:[\\/]).*|[^:]+\.tgz)$/) ?? []
  return named && path.resolve(folder, named)
}

/** @type {(root: string, file: string) => boolean} Whether another checkout of the project would have `file`. */
function travels(root, file) {
  const isInside = file.startsWith(path.join(root, path.sep))
  return isInside && attempt(['git', 'check-ignore', '--quiet', file], { cwd: root }).status !== 0
}

/** @type {(project: Project) => boolean} As in Nuxt, which is often built where only `dependencies` are installed. */
const compilesInProduction = ({ apps, installation }) =>
  apps.some(({ own, tools }) => {
    const brought = installation.broughtBy(own, { inProduction: true })
    const isDeclared = (/** @type {string} */ name) => name in own.dependencies && !own.devOnly.includes(name)
    return tools.some(({ installed }) => brought.includes(installed)) || [UTILS, COMPILER].some(isDeclared)
  })

/**
 * Puts vuepeg in the root's manifest, from a place that is committed.
 * @param {Draft} draft
 * @param {Project} project
 * @returns {{ copies: Map<string, Buffer>, source?: string }} Files to add, and where on this machine vuepeg is from.
 */
function dependOnVuepeg(draft, project) {
  const { root, packages } = project
  const holders = packages.filter((folder) => draft.declarations(folder, 'vuepeg').length > 0)
  if (holders.length === 0) {
    throw new Error("vuepeg is not among the project's dependencies. Install its package there, and run this again.")
  }
  const [{ spec }] = draft.declarations(holders[0], 'vuepeg')
  const given = localPath(holders[0], spec)
  const copies = new Map()
  let source = given
  if (given?.endsWith('.tgz') && !travels(root, given)) {
    source = path.join(ownFolder(root), path.basename(given))
    // On another machine, only the copy is there.
    copies.set(source, fs.readFileSync(fs.existsSync(given) || !fs.existsSync(source) ? given : source))
  }
  for (const folder of source === given ? [root].filter((it) => it !== holders[0]) : new Set([root, ...holders])) {
    draft.depend(folder, 'vuepeg', source ? draft.spec(folder, source) : spec)
  }

  const [{ section, spec: inRoot }] = draft.declarations(root, 'vuepeg')
  if (section === 'devDependencies' && compilesInProduction(project)) {
    draft.set(manifestIn(root), [section, 'vuepeg'], undefined)
    draft.set(manifestIn(root), ['dependencies', 'vuepeg'], inRoot)
  }
  return { copies, source }
}

module.exports = { dependOnVuepeg, localPath, travels }
