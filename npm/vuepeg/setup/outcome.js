// Checks what an install has brought.
const { COMPILER, SFC, isAtLeast, isStandIn } = require('../project/compilers.js')
const { Installation } = require('../project/installed.js')
const { shown } = require('../project/terminal.js')
const { compilerOf, describeTool, findApps } = require('../project/tools.js')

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
  throw new Error(
    ['After the install:', ...faults].join('\n  ') +
      "\nLook for an override of the project's own that names these packages, or for several versions of Vue 2.7.",
  )
}

/** @type {(apps: App[]) => string[]} Vue's own compiler refuses any Vue but its own. */
const mismatchWarnings = (apps) =>
  apps.flatMap(({ vue, tools }) => {
    const compilers = tools.flatMap(({ loads }) => loads).filter(({ request }) => request === COMPILER)
    const other = compilers.find(({ found }) => !isStandIn(found) && found.version !== vue.version)
    return other ? `warning: ${COMPILER} is ${other.found.version}. Install ${vue.version}, to match Vue.` : []
  })

module.exports = { describeTools, expectSwitched, faultsOfSwitch, mismatchWarnings }
