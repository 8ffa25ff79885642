// Looks for Vue on the disk.
const path = require('path')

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

/** @type {(outer: string, inner: string) => boolean} */
const contains = (outer, inner) => path.join(inner, path.sep).startsWith(path.join(outer, path.sep))

/**
 * Every Vue in reach, the likeliest first. A workspace shares one stand-in among packages whose Vues may differ, so
 * the package that is being built counts for more than the place where the stand-in lies.
 * @param {string} standIn The stand-in's folder.
 * @param {unknown} filename
 * @returns {Vue[]}
 */
function vuesInReach(standIn, filename) {
  const cwd = process.cwd()
  const ofFile = typeof filename === 'string' ? projectOf(path.dirname(path.resolve(filename))) : cwd
  // A file from outside the working directory is another package's, which this one bundles.
  const near = contains(cwd, ofFile) ? [ofFile, cwd] : [cwd, ofFile]
  const isInWorkspace = (/** @type {string} */ folder) => contains(projectOf(standIn), folder)
  const folders = [...near.filter(isInWorkspace), standIn, ...near]
  return folders.flatMap((folder) => vueFrom(folder) ?? [])
}

module.exports = { vuesInReach }
