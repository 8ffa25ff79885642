// All that `setup` needs to know of a project.
const semver = require('semver')
const { readDocument, readText } = require('../project/documents.js')
const { Installation } = require('../project/installed.js')
const { shown } = require('../project/shown.js')
const { findApps } = require('../project/tools.js')
const { findWorkspace, manifestIn } = require('../project/workspace.js')
const { LOCK_FORMATS, versionsIn } = require('./locks/index.js')
const { findManager } = require('./manager.js')
const { readRecord } = require('./record.js')

/** @type {(manager: import('./manager').Manager) => import('./locks/index').Entries} */
function readLock({ lockFile, lockFormat, keepsLock, name }) {
  const text = keepsLock && readText(lockFile)
  if (!text) return new Map()
  if (/^<{7} /m.test(text)) throw new Error(`${shown(lockFile)} has a merge conflict. First run \`${name} install\`.`)
  try {
    return LOCK_FORMATS[lockFormat].read(text)
  } catch (error) {
    throw new Error(`${shown(lockFile)} can't be read: ${/** @type {Error} */ (error).message}`)
  }
}

/**
 * @param {string} folder
 * @param {{ needsPackages: boolean }} options The way back has to work where the packages can't be installed.
 */
function openProject(folder, { needsPackages }) {
  const workspace = findWorkspace(folder)
  const manager = findManager(workspace.root)
  const installation = new Installation(workspace)
  const apps = needsPackages || installation.all.some(({ name }) => name === 'vue') ? findApps(installation) : []
  const lock = readLock(manager)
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
