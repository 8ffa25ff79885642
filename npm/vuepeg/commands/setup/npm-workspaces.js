// Before version 11, npm applies no override to what is installed inside one of a workspace's packages, and any
// teammate may have such an npm. There the stand-ins have to be plain dependencies, of versions that suit.
const { SFC, UTILS } = require('../../workspace/compilers.js')
const { contains, manifestIn, shown } = require('../../workspace/files.js')
const { isAtLeast } = require('../../workspace/versions.js')
const { listed } = require('../project/terminal.js')
const { isVue27 } = require('../project/tools.js')
const { specOf } = require('./draft.js')

/** @typedef {import('./open-project').Project} Project */

/** @type {(project: Project) => import('../project/tools').App[]} Those whose Vue is not hoisted to the root. */
const appsWithOwnVue = ({ manager, apps }) =>
  apps.filter(({ own, place, vue }) => manager.name === 'npm' && place && contains(own.folder, vue.folder))

/** @type {(project: Project) => string | undefined} The version of a Vue 2.7 that has to stay as it is. */
function pinnedVue27(project) {
  if (!appsWithOwnVue(project).some(({ vue }) => isVue27(vue))) return undefined
  const versions = [...new Set(project.apps.filter(({ vue }) => isVue27(vue)).map(({ vue }) => vue.version))]
  if (versions.length === 1) return versions[0]
  throw new Error(`Put the workspace's packages on one Vue 2.7, and run this again. They have ${listed(versions)}.`)
}

/** @type {(draft: import('./draft').Draft, standIns: import('./tarballs').StandIns, project: Project) => void} */
function pinWithoutOverrides(draft, standIns, project) {
  const { root, packages, manager, installation } = project
  if (manager.name === 'npm' && packages.length > 1) draft.depend(root, UTILS, standIns[UTILS].spec)
  for (const { own, vue } of appsWithOwnVue(project)) {
    // An update would bring a Vue that asks for another compiler.
    draft.depend(own.folder, 'vue', vue.version)
    if (!isVue27(vue)) continue
    if (isAtLeast(installation.byFolder.get(own.dependencies[SFC])?.version ?? '', '3')) {
      throw new Error(
        `${shown(manifestIn(own.folder))} asks for Vue 3's ${SFC}, where npm needs that name for the stand-in. ` +
          "Move that dependency to the workspace's root, and run this again.",
      )
    }
    draft.depend(own.folder, SFC, specOf(own.folder, standIns[SFC].file))
  }
}

module.exports = { pinWithoutOverrides, pinnedVue27 }
