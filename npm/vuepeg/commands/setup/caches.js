// Clears the tools' caches, which would go on serving the other compiler's code.
const fs = require('fs')
const path = require('path')
const { ownIdentity } = require('../../stand-ins/identity.js')
const { readText, shown } = require('../../workspace/files.js')
const { projectNode } = require('../project/installed.js')
const { attempt } = require('../project/programs.js')
const { say } = require('../project/terminal.js')
const { hasPackage } = require('../project/tools.js')

// webpack uses the second where there is no node_modules.
const FOLDERS = ['node_modules/.cache', '.yarn/.cache']

/** @type {(folder: string, clear: () => void) => boolean} It may be another user's, as after a build in Docker. */
function clearOrWarn(folder, clear) {
  try {
    clear()
    return true
  } catch (error) {
    say(`warning: Delete ${shown(folder)} before you build. ${error.message}`)
    return false
  }
}

/** @type {(root: string, outcome: import('./check-install').Outcome) => void} */
function clearCaches(root, { installation, apps }) {
  // A tool may keep its cache inside its own package, as VuePress 1 does.
  const folders = installation.all.flatMap(({ folder }) => FOLDERS.map((cache) => path.join(folder, cache)))
  for (const folder of folders.filter((it) => fs.existsSync(it))) {
    if (clearOrWarn(folder, () => fs.rmSync(folder, { recursive: true }))) say(`Cleared ${shown(folder)}.`)
  }

  // Only jest knows where its configuration puts the cache.
  for (const { own, reachable } of apps) {
    const jest = reachable.find(({ name }) => name === 'jest')
    if (!jest) continue
    const clear = [...projectNode(root), path.join(jest.folder, 'bin/jest.js'), '--clearCache']
    const isCleared = attempt(clear, { cwd: own.folder }).status === 0
    say(isCleared ? "Cleared jest's cache." : `warning: Run jest with --clearCache in ${own.folder}. That failed here.`)
  }
}

/**
 * Rspack's cache on disk ignores the compiler, and no code of ours runs before Rspack has opened it. So an install
 * clears it, unless a note inside says that this very vuepeg has filled it.
 * @param {import('./check-install').Outcome} outcome
 */
function renewRspackCaches({ installation, apps }) {
  const users = apps.filter((app) => hasPackage(app, '@rspack/core'))
  for (const { folder } of new Set(users.flatMap(({ own }) => [own, installation.own[0]]))) {
    const cache = path.join(folder, 'node_modules/.cache/rspack')
    const note = path.join(cache, 'vuepeg.txt')
    if (!fs.existsSync(path.join(folder, 'node_modules'))) continue
    clearOrWarn(cache, () => {
      if (readText(note) === ownIdentity()) return
      // The folder itself stays, since it may be a mount or a link.
      fs.mkdirSync(cache, { recursive: true })
      for (const name of fs.readdirSync(cache)) fs.rmSync(path.join(cache, name), { recursive: true })
      fs.writeFileSync(note, ownIdentity())
    })
  }
}

module.exports = { clearCaches, renewRspackCaches }
