// Looks for Vue on the disk.
const path = require('path')
const { ancestors, contains, manifestIn, readText } = require('../workspace/files.js')

/** @typedef {import('./installed-vue').Vue} Vue */

/** @type {Map<string, Vue | undefined>} */
const vueByFolder = new Map()

/** @type {(folder: string) => Vue | undefined} The Vue that a file in `folder` would import. */
function vueFrom(folder) {
  if (!vueByFolder.has(folder)) {
    try {
      const manifest = require.resolve('vue/package.json', { paths: [folder] })
      vueByFolder.set(folder, { version: String(require(manifest).version), folder: path.dirname(manifest) })
    } catch {
      vueByFolder.set(folder, undefined)
    }
  }
  return vueByFolder.get(folder)
}

/** @type {(folder: string) => string} A library's components run on the project's Vue, not on one nested in it. */
const projectOf = (folder) => folder.split(/[\\/]node_modules(?:[\\/]|$)/)[0] || path.sep

/** @type {(filename: unknown) => string} */
const projectFolderOf = (filename) =>
  typeof filename === 'string' ? projectOf(path.dirname(path.resolve(filename))) : process.cwd()

/** @type {(filename: unknown) => string} Files with the same key have the same Vues in reach. */
const searchKeyOf = (filename) => `${process.cwd()}\0${typeof filename === 'string' ? path.dirname(filename) : '.'}`

/**
 * Every Vue in reach, the likeliest first. A workspace shares one stand-in among packages whose Vues may differ, so
 * the package that is being built counts for more than the place where the stand-in lies.
 * @param {string} standIn The stand-in's folder.
 * @param {unknown} filename
 * @returns {Vue[]}
 */
function vuesInReach(standIn, filename) {
  const cwd = process.cwd()
  const ofFile = projectFolderOf(filename)
  // A file from outside the working directory is another package's, which this one bundles.
  const near = contains(cwd, ofFile) ? [ofFile, cwd] : [cwd, ofFile]
  const isInWorkspace = (/** @type {string} */ folder) => contains(projectOf(standIn), folder)
  const folders = [...near.filter(isInWorkspace), standIn, ...near]
  return folders.flatMap((folder) => vueFrom(folder) ?? [])
}

/** @type {(folder: string) => unknown} */
const isWorkspaceRoot = (folder) =>
  readText(path.join(folder, 'pnpm-workspace.yaml')) != null || readText(manifestIn(folder))?.includes('"workspaces"')

/** @type {Map<string, string[]>} */
const packagesByRoot = new Map()

/** @type {(folder: string) => string[]} The packages of the workspace that it is in, the root first. */
function packagesAround(folder) {
  const root = ancestors(folder).find(isWorkspaceRoot)
  if (!root) return []
  // That file is slow to load, and most projects are no workspace.
  const packages = packagesByRoot.get(root) ?? [root, ...require('../workspace/packages.js').membersOf(root)]
  packagesByRoot.set(root, packages)
  return packages
}

/**
 * The Vues that may run a file's code, beside the likeliest. There is none where a package builds its own file from its
 * own folder. From a workspace's root, a build may be for any package, and a shared file may end up in any.
 * @type {(standIn: string, filename: unknown) => Vue[]}
 */
function otherCandidates(standIn, filename) {
  const [cwd, ofFile] = [process.cwd(), projectFolderOf(filename)]
  const root = projectOf(standIn)
  // With Yarn's Plug'n'Play, the stand-in lies in a cache.
  const near = [cwd, ofFile].filter((folder) => process.versions.pnp || contains(root, folder))
  const packages = packagesAround(near[0] ?? root)
  const isBuiltAlone = packages.slice(1).some((folder) => contains(folder, cwd) && contains(folder, ofFile))
  return [...near, ...(isBuiltAlone ? [] : packages)].flatMap((folder) => vueFrom(folder) ?? [])
}

/** Nuxt brings the Vue that its pages run. */
const ASKS_FOR_VUE = /"(vue|nuxt|nuxt-edge)"\s*:\s*"/

/**
 * Whether it is installed only for some library, tool or other package. The pages then load their own, from a CDN.
 * @type {(vue: Vue, filename: unknown) => boolean}
 */
function isOnlyTransitive(vue, filename) {
  const root = projectOf(vue.folder)
  const folders = [process.cwd(), projectFolderOf(filename)].flatMap(ancestors).filter((it) => contains(root, it))
  const manifests = folders.flatMap((folder) => readText(manifestIn(folder)) || [])
  return manifests.length > 0 && !manifests.some((text) => ASKS_FOR_VUE.test(text))
}

module.exports = { isOnlyTransitive, otherCandidates, searchKeyOf, vuesInReach }
