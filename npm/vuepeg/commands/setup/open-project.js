// All that `setup` needs to know of a project.
const semver = require('semver')
const { readDocument } = require('../../workspace/documents.js')
const { manifestIn } = require('../../workspace/files.js')
const { findWorkspace } = require('../../workspace/packages.js')
const { Installation } = require('../project/installed.js')
const { findApps, supportedApps } = require('../project/tools.js')
const { readLock, versionsIn } = require('./locks/index.js')
const { findManager } = require('./manager.js')
const { readRecord } = require('./record.js')

/**
 * @param {string} folder
 * @param {{ needsPackages: boolean }} options `--undo` has to work where the packages can't be installed.
 */
function openProject(folder, { needsPackages }) {
  const workspace = findWorkspace(folder)
  const manager = findManager(workspace.root)
  const installation = new Installation(workspace)
  const apps = needsPackages ? findApps(installation) : supportedApps(installation)
  const lock = manager.keepsLock ? readLock(manager) : new Map()
  const lockedVues = versionsIn(lock, 'vue').filter((version) => version.startsWith('2.'))

  /** @type {(own: string) => string | undefined} The Vue 2 that one of its packages will have after an install. */
  function vueOf(own) {
    const installed = (apps.find((app) => app.own.folder === own) ?? apps[0])?.vue.version
    if (lockedVues.length === 0 || lockedVues.includes(installed)) return installed
    const { dependencies, devDependencies } = readDocument(manifestIn(own))
    return semver.minSatisfying(lockedVues, dependencies?.vue ?? devDependencies?.vue ?? '*') ?? lockedVues[0]
  }
  const vues = [...new Set(workspace.packages.flatMap((own) => vueOf(own) ?? []))]
  return { ...workspace, manager, installation, apps, lock, vueOf, vues, record: readRecord(workspace, manager) }
}

/** @typedef {ReturnType<typeof openProject>} Project */

module.exports = { openProject }
