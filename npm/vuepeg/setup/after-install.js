// `vuepeg setup --after-install`, which the guard runs on each machine that installs the project.
const { printableLines } = require('../printable.js')
const { Installation } = require('../project/installed.js')
const { compilerOf, findApps, hasApps } = require('../project/tools.js')
const { findWorkspace } = require('../project/workspace.js')
const { renewRspackCaches } = require('./caches.js')
const { describeTools } = require('./outcome.js')

/** @type {(folder: string) => number} Gives the exit status. */
function afterInstall(folder) {
  const installation = new Installation(findWorkspace(folder))
  // An install of part of a workspace may have no Vue 2, and so nothing to compile.
  if (!hasApps(installation)) return 0
  const apps = findApps(installation)
  const lost = describeTools(apps, (tool) => compilerOf(tool) === 'vue')
  if (lost.length === 0) {
    renewRspackCaches({ installation, apps })
    return 0
  }
  const advice = `Run \`${process.versions.pnp ? 'yarn' : 'npx'} vuepeg setup\`.`
  const lines = ["vuepeg: This install has put the project back on Vue's compiler.", ...lost]
  console.error(printableLines(`${lines.join('\n  ')}\n${advice}`))
  return 1
}

module.exports = { afterInstall }
