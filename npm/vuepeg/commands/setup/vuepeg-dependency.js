// Makes sure that the stand-ins find vuepeg wherever the project is installed.
const fs = require('fs')
const path = require('path')
const { identityOf } = require('../../stand-ins/identity.js')
const { COMPILER, UTILS } = require('../../workspace/compilers.js')
const { readDocument } = require('../../workspace/documents.js')
const { manifestIn, readBytes, shown } = require('../../workspace/files.js')
const { say } = require('../project/terminal.js')
const { Draft, specOf } = require('./draft.js')
const { ownFolder, tarballPath } = require('./vuepeg-folder.js')

/** @typedef {import('./open-project').Project} Project */
/** @typedef {import('./tarballs').Tarball} Tarball */

/** @type {(draft: Draft, folder: string) => string | undefined} Its tarball or its folder, if it is local. */
function localVuepeg(draft, folder) {
  const [{ spec = '' } = {}] = draft.declarations(folder, 'vuepeg')
  const [, named] = spec.match(/^(?:file|link|portal):(.+)/) ?? spec.match(/^((?:[./]|\w:[\\/]).*|[^:]+\.tgz)$/) ?? []
  return named && path.resolve(folder, named)
}

/** @type {(project: Project) => boolean} As in Nuxt, which is often built where only `dependencies` are installed. */
const compilesInProduction = ({ apps, installation }) =>
  apps.some(({ own, tools }) => {
    const reachable = installation.reachableFrom(own, { inProduction: true })
    const isDeclared = (/** @type {string} */ name) => name in own.dependencies && !own.devOnly.includes(name)
    return tools.some(({ installed }) => reachable.includes(installed)) || [UTILS, COMPILER].some(isDeclared)
  })

/**
 * The tarball that vuepeg came from may be missing on this machine, or another one may lie at its path. So the one that
 * the project names now comes first.
 * @type {(current: string, first: string) => Tarball}
 */
function readTarball(current, first) {
  const file = [current, first].find((it) => fs.existsSync(it))
  if (!file) throw new Error(`${shown(current)} is lost. Install vuepeg's tarball again, and then run this.`)
  const bytes = fs.readFileSync(file)
  if (file !== first && readBytes(first)?.equals(bytes) === false) {
    say(`${shown(first)} is not the vuepeg that the project uses. To change to it, install it, and run this again.`)
  }
  return { file, bytes }
}

/**
 * Puts vuepeg in the root's manifest. A tarball is copied to where it is committed, and where nothing overwrites it.
 * @param {Draft} draft Without the switch.
 * @param {Project} project
 * @returns {{ tarball?: Tarball & { copy: string }, source?: string }} `source` is its path, if it is local.
 */
function dependOnVuepeg(draft, project) {
  const { root, packages } = project
  const holders = packages.filter((folder) => draft.declarations(folder, 'vuepeg').length > 0)
  if (holders.length === 0) {
    throw new Error("vuepeg is not among the project's dependencies. Install its package there, and run this again.")
  }
  const given = localVuepeg(draft, holders[0])
  const found = given?.endsWith('.tgz') ? readTarball(localVuepeg(new Draft(), holders[0]) ?? given, given) : undefined
  const tarball = found && { ...found, copy: tarballPath(root, 'vuepeg', found.bytes) }
  const source = tarball?.copy ?? given
  const [{ spec }] = draft.declarations(holders[0], 'vuepeg')
  for (const folder of tarball ? new Set([root, ...holders]) : [root].filter((it) => it !== holders[0])) {
    draft.depend(folder, 'vuepeg', source ? specOf(folder, source) : spec)
  }

  const [{ section, spec: inRoot }] = draft.declarations(root, 'vuepeg')
  if (section === 'devDependencies' && compilesInProduction(project) && !draft.isPublished(root)) {
    draft.set(manifestIn(root), [section, 'vuepeg'], undefined)
    draft.set(manifestIn(root), ['dependencies', 'vuepeg'], inRoot)
  }
  return { tarball, source }
}

/** @type {(root: string, wanted: string) => void} npm may take another build of the same version for the right one. */
function removeOtherVuepeg(root, wanted) {
  const folder = path.join(root, 'node_modules/vuepeg')
  const readJson = (/** @type {string} */ file) => readDocument(path.join(folder, file))
  if (identityOf(readJson) !== wanted) fs.rmSync(folder, { recursive: true, force: true })
}

/**
 * After `--undo`, vuepeg stays installed: from the tarball that it came from if that is still the same, or else
 * from the copy. With neither, no install would succeed while it is a dependency.
 * @param {Draft} draft Without the switch.
 * @param {Project} project
 * @returns {{ copies: string[], isRemoved: boolean }} `copies` are still needed.
 */
function keepVuepeg(draft, { root, packages }) {
  const outcome = { copies: /** @type {string[]} */ ([]), isRemoved: false }
  for (const folder of packages) {
    const [given, copy] = [draft, new Draft()].map((it) => localVuepeg(it, folder))
    if (!given?.endsWith('.tgz') || !copy || path.dirname(copy) !== ownFolder(root)) continue
    const [original, copied] = [given === copy ? undefined : readBytes(given), readBytes(copy)]
    if (original && (!copied || original.equals(copied))) continue
    if (copied) {
      draft.depend(folder, 'vuepeg', specOf(folder, copy))
      outcome.copies.push(copy)
    } else {
      const manifest = manifestIn(folder)
      for (const { section } of draft.declarations(folder, 'vuepeg')) draft.remove(manifest, [section, 'vuepeg'])
      outcome.isRemoved = true
    }
  }
  return outcome
}

module.exports = { dependOnVuepeg, keepVuepeg, removeOtherVuepeg }
