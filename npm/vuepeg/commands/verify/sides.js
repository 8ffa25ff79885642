// The two compilers to compare, each as the packages that a loader calls.
const fs = require('fs')
const { createRequire } = require('module')
const path = require('path')
const vm = require('vm')
const { targetOf } = require('../../stand-ins/installed-vue.js')
const { COMPILER, SFC, UTILS, standInFolder } = require('../../workspace/compilers.js')
const { isVue27 } = require('../project/tools.js')
const { fetchPackages } = require('./reference-compiler.js')

/**
 * @typedef {object} Side
 * @property {string} name For messages.
 * @property {any} utils
 * @property {any} [compiler] vue-template-compiler, which `@vue/component-compiler-utils` has to be given.
 * @property {string} [target] The app's own Vue, whatever others its workspace has.
 */
/** @typedef {{ ours: Side, theirs: Side, folder: string }} Sides Vue's packages are installed in `folder`. */

// Its last release.
const UTILS_VERSION = '3.3.0'

/**
 * Runs a stand-in's own source as if it were installed in `folder`, which before `setup` it is not.
 * @param {string} file
 * @param {string} folder
 * @param {NodeRequire} requireFetched
 */
function loadStandIn(file, folder, requireFetched) {
  const loaded = new Map([['vuepeg/internal/stand-ins', require('../../stand-ins/index.js')]])
  loaded.set('./package.json', require(path.join(path.dirname(file), 'package.json')))
  /** @type {(request: string) => unknown} */
  function requireHere(request) {
    const load = () => loadStandIn(path.resolve(path.dirname(file), request), folder, requireFetched)
    if (!loaded.has(request)) loaded.set(request, request.startsWith('.') ? load() : requireFetched(request))
    return loaded.get(request)
  }
  const module = { exports: /** @type {any} */ ({}) }
  const names = ['module', 'exports', 'require', '__dirname']
  const run = vm.compileFunction(fs.readFileSync(file, 'utf8'), names, { filename: file })
  run(module, module.exports, requireHere, folder)
  return module.exports
}

/** @type {(app: import('../project/tools').App) => boolean} On Vue 2.7 too, older tools use the packages of 2.6. */
function usesSfc({ vue, tools }) {
  const requests = tools.flatMap(({ loads }) => loads.map(({ request }) => request))
  return isVue27(vue) && (requests.includes(SFC) || !requests.includes(UTILS))
}

/** @type {(app: import('../project/tools').App, root: string, announce: () => void) => Sides} */
function loadSides(app, root, announce) {
  const { version } = app.vue
  const name = usesSfc(app) ? SFC : UTILS
  const theirs = name === SFC ? { [SFC]: version } : { [UTILS]: UTILS_VERSION, [COMPILER]: version }
  // The stand-in has a copy of @vue/compiler-sfc to itself, so neither side gets what the other has cached.
  const { dependencies } = require(path.join(standInFolder(name), 'package.json'))
  const folder = fetchPackages({ ...dependencies, ...theirs }, root, announce)
  const fetched = createRequire(path.join(folder, 'index.js'))
  const standIn = (/** @type {string} */ it) =>
    loadStandIn(path.join(standInFolder(it), 'index.js'), app.own.folder, fetched)
  const target = name === UTILS && isVue27(app.vue) ? '2.7.3' : targetOf(version)
  return {
    folder,
    ours: { name: 'vuepeg', utils: standIn(name), compiler: name === UTILS ? standIn(COMPILER) : undefined, target },
    theirs: {
      name: "Vue's compiler",
      utils: fetched(name),
      compiler: name === UTILS ? fetched(`${COMPILER}/build`) : undefined,
    },
  }
}

module.exports = { loadSides }
