// The entry among a project's `scripts` that runs the guard.
const fs = require('fs')
const path = require('path')
const { manifestIn } = require('../project/workspace.js')
const { GUARD } = require('./own-folder.js')
const { ownFolder } = require('./record.js')

/** @typedef {import('./draft').Draft} Draft */

// An image for production is often made from package.json and the lock file alone.
const RUN_GUARD = `node -e "fs.existsSync('.vuepeg/${GUARD}')&&require('./.vuepeg/${GUARD}')"`
const THEN = ' && '

/** @type {(draft: Draft, project: import('./project').Project) => import('./files').Files} Gives the guard's file. */
function addGuard(draft, { root, packages, manager }) {
  // Those who install a published package would run its `postinstall`.
  const scripts = [draft.isPublished(root) ? 'prepare' : 'postinstall']
  // npm runs neither when it adds a package, and in a workspace that can lose the switch.
  if (manager.name === 'npm' && packages.length > 1) scripts.push('postdependencies')
  for (const name of scripts) {
    const own = draft.get(manifestIn(root), ['scripts', name])
    draft.set(manifestIn(root), ['scripts', name], own ? own + THEN + RUN_GUARD : RUN_GUARD)
  }
  return new Map([[path.join(ownFolder(root), GUARD), fs.readFileSync(path.join(__dirname, 'guard.js'))]])
}

/** @type {(draft: Draft, root: string) => void} The project may have added commands around it. */
function removeGuard(draft, root) {
  for (const [name, script] of Object.entries(draft.get(manifestIn(root), ['scripts']) ?? {})) {
    if (typeof script !== 'string') continue
    const own = script.replace(THEN + RUN_GUARD, '').replace(RUN_GUARD + THEN, '')
    if (own === RUN_GUARD) draft.remove(manifestIn(root), ['scripts', name])
    else draft.set(manifestIn(root), ['scripts', name], own)
  }
}

module.exports = { addGuard, removeGuard }
