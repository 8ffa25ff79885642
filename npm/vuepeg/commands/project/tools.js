// The tools that compile a project's templates, and the compiler that each would load.
const path = require('path')
const { COMPILER, SFC, UTILS, isStandIn } = require('../../workspace/compilers.js')
const { shown } = require('../../workspace/files.js')
const { isAtLeast, isInRange } = require('../../workspace/versions.js')
const { listed } = require('./terminal.js')

/** @typedef {import('./installed').Installed} Installed */
/** @typedef {import('./installed').Installation} Installation */

const OLDER_PAIR = [UTILS, COMPILER]

/** What each tool loads, in the versions that are for Vue 2. `on27` replaces that on Vue 2.7. */
const TOOLS = [
  { name: 'vue-loader', range: '<15', loads: [COMPILER] },
  { name: 'vue-loader', range: '>=15 <15.10', loads: OLDER_PAIR },
  { name: 'vue-loader', range: '>=15.10 <16', loads: OLDER_PAIR, on27: [SFC] },
  { name: '@vue/vue2-jest', range: '<29.1', loads: OLDER_PAIR },
  { name: '@vue/vue2-jest', range: '>=29.1', loads: OLDER_PAIR, on27: [SFC] },
  { name: 'vue-jest', range: '<4', loads: [COMPILER] },
  { name: 'vue-jest', range: '4', loads: OLDER_PAIR },
  { name: '@vue/test-utils', range: '<2', loads: [COMPILER] },
  { name: '@vitejs/plugin-vue2', range: '*', loads: [SFC] },
  { name: '@pedrolamas/plugin-vue2', range: '*', loads: [SFC] },
  { name: 'vite-plugin-vue2', range: '*', loads: OLDER_PAIR },
  { name: '@nuxt/components', range: '*', loads: [COMPILER] },
  // rollup-plugin-vue 5 compiles with it.
  { name: '@vue/component-compiler', range: '*', loads: OLDER_PAIR },
]

/**
 * @typedef {object} Tool
 * @property {Installed} installed
 * @property {{ request: string, found: Installed }[]} loads
 *
 * @typedef {object} App One of the project's own packages that is on Vue 2.
 * @property {Installed} own
 * @property {string} place Its folder from the project's root, which has ''.
 * @property {Installed} vue
 * @property {Installed[]} reachable Its dependencies and the workspace root's, transitive ones included.
 * @property {Tool[]} tools
 */

/** @type {(vue: Installed) => boolean} */
const isVue27 = ({ version }) => version.startsWith('2.7.')

/** @type {(app: App, name: string, least?: string) => boolean} */
const hasPackage = ({ reachable }, name, least = '0') =>
  reachable.some((installed) => installed.name === name && isAtLeast(installed.version, least))

/** @type {(installation: Installation, own: Installed, vue: Installed, reachable: Installed[]) => Tool[]} */
function toolsOf(installation, own, vue, reachable) {
  /** @type {(installed: Installed, requests: string[]) => Tool[]} */
  function tool(installed, requests) {
    const loads = requests.flatMap((request) => {
      // Tools get Vue 2.7's compiler as `vue/compiler-sfc`.
      const askers = request === SFC ? [vue] : [installed, own]
      const [found] = askers.flatMap((asker) => installation.find(asker, request) ?? [])
      return found ? { request, found } : []
    })
    return loads.length > 0 ? [{ installed, loads }] : []
  }
  const known = reachable.flatMap((installed) => {
    const use = TOOLS.find(({ name, range }) => name === installed.name && isInRange(installed.version, range))
    return use ? tool(installed, (isVue27(vue) && use.on27) || use.loads) : []
  })
  // A build script of the project's, or a tool that is not in the table.
  return known.length > 0 ? known : tool(own, isVue27(vue) ? [SFC, COMPILER] : OLDER_PAIR)
}

/** @type {(installation: Installation) => Omit<App, 'tools'>[]} The project's own packages that have any Vue. */
function packagesWithVue(installation) {
  const fromRoot = installation.reachableFrom(installation.own[0])
  return installation.own.flatMap((own) => {
    const fromOwn = installation.reachableFrom(own)
    const nearest = fromOwn.find(({ name }) => name === 'vue')
    const isUser = nearest || installation.own.length === 1
    const vue = isUser && (installation.find(own, 'vue') ?? nearest)
    const place = path.relative(installation.own[0].folder, own.folder)
    return vue ? { own, place, vue, reachable: [...new Set([...fromOwn, ...fromRoot])] } : []
  })
}

/** @type {(installation: Installation, withVue?: Omit<App, 'tools'>[]) => App[]} Those on Vue 2.6 or 2.7. */
const supportedApps = (installation, withVue = packagesWithVue(installation)) =>
  withVue
    .filter(({ vue }) => /^2\.[67]\./.test(vue.version))
    .map((app) => ({ ...app, tools: toolsOf(installation, app.own, app.vue, app.reachable) }))

/** @type {(installation: Installation) => App[]} Throws if there is none, or one that is too old. */
function findApps(installation) {
  const withVue = packagesWithVue(installation)
  const apps = supportedApps(installation, withVue)
  const unfit = withVue.find(({ vue }) => apps.length === 0 || isInRange(vue.version, '>=2 <2.6'))
  if (unfit) {
    throw new Error(`vuepeg is for Vue 2.6 and 2.7, but ${shown(unfit.vue.folder)} is Vue ${unfit.vue.version}.`)
  }
  if (apps.length === 0) {
    throw new Error(
      `No Vue is installed in ${installation.own[0].folder}. Install the project's packages first. ` +
        'If its pages load Vue from elsewhere, add that version of `vue` to its devDependencies.',
    )
  }
  return apps
}

/** @type {(tool: Tool) => 'vuepeg' | 'vue' | 'broken'} It is vuepeg only if all that the tool loads is. */
function compilerOf({ loads }) {
  if (loads.some(({ found }) => found.fault)) return 'broken'
  return loads.every(({ found }) => isStandIn(found)) ? 'vuepeg' : 'vue'
}

/** @type {(app: App, tool: Tool) => string} */
function describeTool({ own, place }, { installed, loads }) {
  const who = installed === own ? 'A script' : `${installed.name} ${installed.version}`
  const isAllOurs = loads.every(({ found }) => isStandIn(found))
  const what = loads.map(({ request, found }) => {
    if (found.fault) return `a stand-in for ${request} that fails (${found.fault})`
    if (isStandIn(found)) return isAllOurs ? 'vuepeg' : `vuepeg's ${request}`
    return `Vue's ${request} ${found.version}`
  })
  return `${who}${place && ` in ${place}`} loads ${listed([...new Set(what)])}.`
}

module.exports = { hasPackage, compilerOf, describeTool, findApps, isVue27, supportedApps }
