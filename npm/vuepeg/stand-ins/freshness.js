// `setup` clears the caches of one machine. On the others, nothing of ours runs until a tool loads a stand-in. So that
// is when the caches that don't look at a compiler's version are told of it.
const fs = require('fs')
const Module = require('module')
const path = require('path')
const { resolveFrom } = require('../api/resolve.js')
const { ancestors, isFile } = require('../workspace/files.js')
const { ownIdentity } = require('./identity.js')

const JEST_TRANSFORMER = /[\\/]vue2?-jest[\\/](vue-jest|lib[\\/]index)\.js$/
const IN_VUE_LOADER = /^(.*[\\/]vue-loader(?:-v\d+)?)[\\/]lib[\\/]/
/** Those that split a file or compile a template, in vue-loader 15 and before it. */
const LOADERS = ['lib/index.js', 'lib/loaders/templateLoader.js', 'lib/selector.js', 'lib/template-compiler/index.js']
const YEAR_2000 = 946684800

/** @type {(text: string) => string} Most builds have neither cache, and are spared the loading of `crypto`. */
const sha256 = (text) => require('crypto').createHash('sha256').update(text).digest('hex')

/** @type {(transformer: any, build: string) => object} vue-jest's own key, if it has one, ignores the compiler. */
const withBuildInKey = (transformer, build) => ({
  ...transformer,
  /** @param {unknown[]} given The file's text, its name, jest's configuration, and options. */
  getCacheKey(...given) {
    const key = transformer.getCacheKey?.(...given) ?? JSON.stringify(given)
    return sha256(build + key).slice(0, 32)
  },
})

/** @type {(loading: NodeModule, build: string) => void} It sets its exports once it has required the stand-in. */
function changeJestKeys(loading, build) {
  let { exports } = loading
  const set = (/** @type {unknown} */ transformer) => void (exports = withBuildInKey(transformer, build))
  Object.defineProperty(loading, 'exports', { get: () => exports, set, configurable: true, enumerable: true })
}

/**
 * cache-loader drops an entry once a loader's date changes, so each vuepeg gives the loaders a date of its own. A git
 * branch without the switch keeps that date, and caches Vue's code under it. So the date also depends on when the
 * record of the switch was checked out.
 * @type {(vueLoader: string, build: string) => void}
 */
function dateLoaders(vueLoader, build) {
  const folders = [process.cwd(), vueLoader].flatMap(ancestors)
  const record = folders.map((folder) => path.join(folder, '.vuepeg/undo.json')).find(isFile)
  const switchedAt = record && fs.statSync(record).mtimeMs
  const seconds = YEAR_2000 + parseInt(sha256(`${build} ${switchedAt}`).slice(0, 7), 16)
  for (const file of LOADERS.map((it) => path.join(vueLoader, it)).filter(isFile)) {
    try {
      if (fs.statSync(file).mtimeMs !== seconds * 1000) fs.utimesSync(file, seconds, seconds)
    } catch {
      // The packages are read-only, as in Yarn's zip files.
    }
  }
}

/** @type {Set<string>} */
const announced = new Set()

/**
 * Throws if the stand-in was packed for another vuepeg. Users have committed stand-ins that call this by its name.
 * @param {{ version: string, madeFor?: string }} manifest A stand-in's, which has `madeFor` once `setup` has packed it.
 * @param {string} folder
 */
function expectFresh({ version, madeFor }, folder) {
  if (!madeFor) return
  if (madeFor !== ownIdentity()) {
    const message = 'vuepeg has changed since it was set up, and caches may hold its old code. Run `npx vuepeg setup`.'
    // Vite hides the error, and says that there is no compiler.
    console.error(message)
    throw new Error(message)
  }
  const [, build] = version.split('+')
  // Inside a jest test, modules are jest's own objects. No tool is loading, and `fs` may be a mock.
  if (announced.has(build) || !(module instanceof Module)) return
  announced.add(build)

  const loaded = Object.keys(require.cache)
  for (const file of loaded.filter((it) => JEST_TRANSFORMER.test(it))) {
    changeJestKeys(/** @type {NodeModule} */ (require.cache[file]), build)
  }
  const near = [process.cwd(), folder]
  const vueLoaders = loaded.flatMap((it) => it.match(IN_VUE_LOADER)?.[1] ?? [])
  const installed = resolveFrom('vue-loader/package.json', near)
  if (installed) vueLoaders.push(path.dirname(installed))
  for (const vueLoader of new Set(vueLoaders)) {
    if (resolveFrom('cache-loader/package.json', [vueLoader, ...near])) dateLoaders(vueLoader, build)
  }
}

module.exports = { expectFresh }
