// Checks what an install has brought.
const { COMPILER, SFC, isAtLeast, isStandIn } = require('../project/compilers.js')
const { Installation } = require('../project/installed.js')
const { shown } = require('../project/shown.js')
const { listed } = require('../project/terminal.js')
const { compilerOf, describeTool, findApps, isVue27 } = require('../project/tools.js')
const { isSwitched } = require('../project/workspace.js')

/** @typedef {import('../project/tools').App} App */

/** @type {(apps: App[], isWanted?: (tool: import('../project/tools').Tool) => boolean) => string[]} */
const describeTools = (apps, isWanted = () => true) =>
  apps.flatMap((app) => app.tools.filter(isWanted).map((tool) => describeTool(app, tool)))

/** @type {(installation: Installation) => string[]} */
const vuesWithWrongCompiler = (installation) =>
  installation.all.flatMap((vue) => {
    if (vue.name !== 'vue' || !isAtLeast(vue.version, '2.7')) return []
    const compiler = installation.find(vue, SFC)
    if (!(SFC in vue.dependencies) || compiler?.version[0] === vue.version[0]) return []
    return `Vue ${vue.version} in ${shown(vue.folder)} loads ${compiler?.name} ${compiler?.version}.`
  })

/** @type {(installation: Installation, apps: App[]) => string[]} What keeps the project from being on vuepeg. */
const faultsOfSwitch = (installation, apps) => [
  ...describeTools(apps, (tool) => compilerOf(tool) !== 'vuepeg'),
  ...vuesWithWrongCompiler(installation),
]

/** @type {(workspace: import('../project/workspace').Workspace) => App[]} Throws unless each tool loads vuepeg. */
function expectSwitched(workspace) {
  const installation = new Installation(workspace)
  const apps = findApps(installation)
  const faults = faultsOfSwitch(installation, apps)
  if (faults.length === 0) return apps
  const vues = [...new Set(apps.filter(({ vue }) => isVue27(vue)).map(({ vue }) => vue.version))]
  const advice =
    vues.length > 1
      ? `Put the workspace's packages on one Vue 2.7. They have ${listed(vues)}.`
      : 'Look for an install script that changes these packages, or a tool that bundles them.'
  throw new Error(`${['After the install:', ...faults].join('\n  ')}\n${advice}`)
}

/** @type {(workspace: import('../project/workspace').Workspace) => App[]} Throws if a tool still loads a stand-in. */
function expectUndone(workspace) {
  const apps = findApps(new Installation(workspace))
  const faults = describeTools(apps, ({ loads }) => loads.some(({ found }) => isStandIn(found)))
  // It may have been switched by hand before.
  if (faults.length === 0 || workspace.packages.some(isSwitched)) return apps
  throw new Error(['After the install:', ...faults].join('\n  '))
}

/** @type {(apps: App[]) => string[]} Vue's own compiler refuses any Vue but its own. */
const mismatchWarnings = (apps) =>
  apps.flatMap(({ vue, tools }) => {
    const compilers = tools.flatMap(({ loads }) => loads).filter(({ request }) => request === COMPILER)
    const other = compilers.find(({ found }) => !isStandIn(found) && found.version !== vue.version)
    return other ? `warning: ${COMPILER} is ${other.found.version}. Install ${vue.version}, to match Vue.` : []
  })

module.exports = { describeTools, expectSwitched, expectUndone, faultsOfSwitch, mismatchWarnings }
