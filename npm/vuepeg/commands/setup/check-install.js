// Checks which compiler each tool loads after an install.
const { COMPILER, SFC, isStandIn } = require('../../workspace/compilers.js')
const { shown } = require('../../workspace/files.js')
const { isAtLeast } = require('../../workspace/versions.js')
const { Installation } = require('../project/installed.js')
const { say } = require('../project/terminal.js')
const { compilerOf, describeTool, findApps, supportedApps } = require('../project/tools.js')

/** @typedef {import('../project/tools').App} App */
/** @typedef {import('../../workspace/packages').Workspace} Workspace */
/** @typedef {{ installation: Installation, apps: App[] }} Outcome */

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

/** @type {(outcome: Outcome) => string[]} What keeps the project from being on vuepeg. */
const faultsOfSwitch = ({ installation, apps }) => [
  ...describeTools(apps, (tool) => compilerOf(tool) !== 'vuepeg'),
  ...vuesWithWrongCompiler(installation),
]

/** @type {(apps: App[]) => string[]} */
const toolsOnVuepeg = (apps) => describeTools(apps, ({ loads }) => loads.some(({ found }) => isStandIn(found)))

/** @type {(apps: App[]) => string[]} Vue's own compiler refuses any Vue but its own. */
const mismatchedCompilers = (apps) =>
  apps.flatMap(({ vue, tools }) => {
    const compilers = tools.flatMap(({ loads }) => loads).filter(({ request }) => request === COMPILER)
    const other = compilers.find(({ found }) => found.name === COMPILER && found.version !== vue.version)
    return other ? `${COMPILER} is ${other.found.version}, and Vue is ${vue.version}.` : []
  })

/** @type {(workspace: Workspace, appsIn: typeof findApps, faultsOf: (outcome: Outcome) => string[]) => Outcome} */
function expectNoFaults(workspace, appsIn, faultsOf) {
  const installation = new Installation(workspace)
  const outcome = { installation, apps: appsIn(installation) }
  const faults = faultsOf(outcome)
  if (faults.length === 0) return outcome
  const advice = 'Look for an override or an install script that changes these packages, or a tool that bundles them.'
  throw new Error(`${['After the install:', ...faults].join('\n  ')}\n${advice}`)
}

/** @type {(workspace: Workspace) => Outcome} Throws unless each tool loads vuepeg. */
const expectSwitched = (workspace) => expectNoFaults(workspace, findApps, faultsOfSwitch)

/** @type {(workspace: Workspace) => Outcome} Throws if a tool still loads a stand-in, or a compiler that would fail. */
const expectUndone = (workspace) =>
  expectNoFaults(workspace, supportedApps, ({ apps }) => {
    const hasOneVue = apps.every(({ vue }) => vue.version === apps[0].vue.version)
    if (hasOneVue) return [...toolsOnVuepeg(apps), ...mismatchedCompilers(apps)]
    // Packages on several Vues may share a tool in the root, whose compiler can't match them all.
    for (const mismatch of mismatchedCompilers(apps)) say(`warning: ${mismatch}`)
    return toolsOnVuepeg(apps)
  })

module.exports = { describeTools, expectSwitched, expectUndone, faultsOfSwitch, toolsOnVuepeg }
