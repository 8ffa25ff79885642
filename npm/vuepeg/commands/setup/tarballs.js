// Packs the stand-ins from their sources, which come with vuepeg.
const fs = require('fs')
const path = require('path')
const { gunzipSync, gzipSync } = require('zlib')
const { createTar, parseTar } = require('nanotar')
const { globSync } = require('tinyglobby')
const { SOURCES_HASH, identityOf } = require('../../stand-ins/identity.js')
const { REPLACED, SFC, standInFolder } = require('../../workspace/compilers.js')
const { readBytes, shown } = require('../../workspace/files.js')
const { specOf } = require('./draft.js')
const { pinnedVue27 } = require('./npm-workspaces.js')
const { portablePath } = require('./record.js')
const { ownFiles, shortHash, tarballPath } = require('./vuepeg-folder.js')

/** @typedef {{ file: string, bytes: Buffer }} Tarball */
/** @typedef {Tarball & { spec: string, manifest: any }} StandIn `spec` is how the project's root asks for it. */
/** @typedef {Record<string, StandIn>} StandIns By the name that each stands in for. */

const PACKAGE_ROOT = path.join(__dirname, '../../../..')
const folderOf = (/** @type {string} */ name) => `${portablePath(PACKAGE_ROOT, standInFolder(name))}/`
const SOURCES = ['package.json', SOURCES_HASH, ...REPLACED.map(folderOf)]

// A tar file ends with two empty blocks. nanotar leaves them out when the files fill its last record, and pnpm objects.
const END_OF_TAR = Buffer.alloc(1024)

/** @type {(files: { name: string, data: string }[]) => Buffer} The same bytes for the same files. */
const tar = (files) => Buffer.concat([createTar(files, { attrs: { mtime: 0, mode: '644' } }), END_OF_TAR])

/** @type {(tarball: Tarball) => [string, string][]} */
function sourcesIn({ file, bytes }) {
  try {
    const entries = parseTar(gunzipSync(bytes)).map((entry) => ({ entry, name: entry.name.replace(/^package\//, '') }))
    const wanted = entries.filter(({ entry, name }) => entry.data && SOURCES.some((it) => name.startsWith(it)))
    if (!wanted.some(({ name }) => name === SOURCES_HASH)) throw new Error('It is older than the one that is running.')
    return wanted.map(({ entry, name }) => [name, entry.text])
  } catch (error) {
    const { message } = error
    throw new Error(`${shown(file)} is no usable tarball of vuepeg. Install one, and run this again. (${message})`)
  }
}

/** @type {(tarball?: Tarball) => Map<string, string>} From the vuepeg that will be installed, which may not be this. */
function readSources(tarball) {
  /** @type {(name: string) => [string, string]} */
  const onDisk = (name) => [name, fs.readFileSync(path.join(PACKAGE_ROOT, name), 'utf8')]
  const sources = tarball ? sourcesIn(tarball) : globSync(SOURCES, { cwd: PACKAGE_ROOT }).map(onDisk)
  sources.sort(([a], [b]) => (a < b ? -1 : 1))
  return new Map(sources.map(([name, text]) => [name, text.replace(/\r\n/g, '\n')]))
}

/** @type {(root: string, stem: string, archive: Buffer) => Tarball} Another zlib may have packed it to other bytes. */
function gzipped(root, stem, archive) {
  const isSame = (/** @type {string} */ file, bytes = readBytes(file)) =>
    bytes && file === tarballPath(root, stem, bytes) && gunzipSync(bytes).equals(archive)
  const earlier = ownFiles(root).find((file) => path.basename(file).startsWith(stem) && isSame(file))
  const bytes = earlier ? fs.readFileSync(earlier) : gzipSync(archive)
  return { file: tarballPath(root, stem, bytes), bytes }
}

/**
 * Vue asks for its own version of its compiler. A stand-in of that version stays in place where a package manager
 * overlooks the override, as Yarn 1 and npm 10 can in a workspace.
 * @type {(name: string, project: import('./open-project').Project) => string | undefined}
 */
const versionToClaim = (name, { packages, vues }) =>
  name === SFC && packages.length > 1 ? vues.find((version) => version.startsWith('2.7.')) : undefined

/** @type {(project: import('./open-project').Project, vuepeg?: Tarball) => StandIns} */
function packStandIns(project, vuepeg) {
  const { root, manager } = project
  const sources = readSources(vuepeg)
  const readJson = (/** @type {string} */ name) => JSON.parse(String(sources.get(name)))
  const madeFor = identityOf(readJson)
  const pinnedVue = pinnedVue27(project)
  // Caches and lock files take a version that they know for the same code, so it changes whenever vuepeg does.
  const build = shortHash(JSON.stringify([madeFor, vuepeg && shortHash(vuepeg.bytes)]))

  /** @type {(name: string) => [string, StandIn]} */
  function pack(name) {
    const folder = folderOf(name)
    const manifest = readJson(`${folder}package.json`)
    Object.assign(manifest, { version: `${versionToClaim(name, project) ?? manifest.version}+${build}`, madeFor })
    // npm then refuses to install another Vue, which would bring its own compiler.
    if (name === SFC && pinnedVue) manifest.peerDependencies = { vue: pinnedVue }
    // npm 6 ignores overrides, and this has it warn.
    if (manager.name === 'npm') manifest.engines = { ...manifest.engines, npm: '>=8.3' }
    // The others let it find the vuepeg in the project's root. pnpm's global virtual store has no such root.
    if (manager.name === 'pnpm') {
      manifest.peerDependencies = { ...manifest.peerDependencies, vuepeg: '*' }
      manifest.peerDependenciesMeta = { ...manifest.peerDependenciesMeta, vuepeg: { optional: true } }
    }
    const texts = new Map([...sources].filter(([file]) => file.startsWith(folder)))
    texts.set(`${folder}package.json`, `${JSON.stringify(manifest, null, 2)}\n`)
    const archive = tar([...texts].map(([file, data]) => ({ name: `package/${file.slice(folder.length)}`, data })))
    const tarball = gzipped(root, `vuepeg-${path.basename(folder)}`, archive)
    return [name, { ...tarball, spec: specOf(root, tarball.file), manifest }]
  }
  return Object.fromEntries(REPLACED.map(pack))
}

module.exports = { packStandIns, tar }
