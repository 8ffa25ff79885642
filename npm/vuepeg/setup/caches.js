// Clears the tools' caches, which would go on serving the other compiler's code.
const fs = require('fs')
const path = require('path')
const { projectNode } = require('../project/installed.js')
const { attempt } = require('../project/programs.js')
const { shown } = require('../project/shown.js')
const { say } = require('../project/terminal.js')

// webpack uses the second where there is no node_modules.
const FOLDERS = ['node_modules/.cache', '.yarn/.cache']

/** @type {(root: string, outcome: import('./outcome').Outcome) => void} */
function clearCaches(root, { installation, apps }) {
  // A tool may keep its cache inside its own package, as VuePress 1 does.
  const folders = installation.all.flatMap(({ folder }) => FOLDERS.map((cache) => path.join(folder, cache)))
  for (const folder of folders.filter((it) => fs.existsSync(it))) {
    try {
      fs.rmSync(folder, { recursive: true })
      say(`Cleared ${shown(folder)}.`)
    } catch (error) {
      say(`warning: Delete ${shown(folder)} before you build. ${/** @type {Error} */ (error).message}`)
    }
  }

  // Only jest knows where its configuration puts the cache.
  for (const { own, brought } of apps) {
    const jest = brought.find(({ name }) => name === 'jest')
    if (!jest) continue
    const clear = [...projectNode(root), path.join(jest.folder, 'bin/jest.js'), '--clearCache']
    const isCleared = attempt(clear, { cwd: own.folder }).status === 0
    say(isCleared ? "Cleared jest's cache." : `warning: Run jest with --clearCache in ${own.folder}. That failed here.`)
  }
}

module.exports = { clearCaches }
