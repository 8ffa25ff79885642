// `vuepeg setup --after-install`, which the guard runs on each machine that installs the project.
const { printableLines } = require('../../api/printable.js')
const { findWorkspace } = require('../../workspace/packages.js')
const { Installation } = require('../project/installed.js')
const { compilerOf, supportedApps } = require('../project/tools.js')
const { renewRspackCaches } = require('./caches.js')
const { describeTools } = require('./check-install.js')

/** @type {(folder: string) => number} Gives the exit status. */
function afterInstall(folder) {
  const installation = new Installation(findWorkspace(folder))
  const apps = supportedApps(installation)
  const lost = describeTools(apps, (tool) => compilerOf(tool) === 'vue')
  if (lost.length === 0) {
    renewRspackCaches({ installation, apps })
    return 0
  }
  const lines = [
    "vuepeg: This install has put the project back on Vue's compiler.",
    ...lost.map((line) => `  ${line}`),
    `Run \`${process.versions.pnp ? 'yarn' : 'npx'} vuepeg setup\`.`,
    'If you used another package manager by mistake, delete its lock file and node_modules instead, and install again.',
  ]
  console.error(printableLines(lines.join('\n')))
  return 1
}

module.exports = { afterInstall }
