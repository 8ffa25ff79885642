// All that `setup` needs to know of a project.
const { Installation } = require('../project/installed.js')
const { findApps } = require('../project/tools.js')
const { findWorkspace } = require('../project/workspace.js')
const { findManager } = require('./manager.js')
const { readRecord } = require('./record.js')

/** @param {string} folder */
function openProject(folder) {
  const workspace = findWorkspace(folder)
  const manager = findManager(workspace.root)
  const installation = new Installation(workspace)
  return { ...workspace, manager, installation, apps: findApps(installation), record: readRecord(workspace) }
}

/** @typedef {ReturnType<typeof openProject>} Project */

module.exports = { openProject }
