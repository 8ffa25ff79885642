// The entries among a project's `scripts` that run the guard.
const fs = require('fs')
const path = require('path')
const { manifestIn } = require('../../workspace/files.js')
const { GUARD, ownFolder } = require('./vuepeg-folder.js')

/** @typedef {import('./draft').Draft} Draft */

// An image for production is often made from package.json and the lock file alone.
const RUN_GUARD = `node -e "fs.existsSync('.vuepeg/${GUARD}')&&require('./.vuepeg/${GUARD}')"`
const THEN = ' && '

// Each pair runs at much the same time. The guard takes a free one, as a script like `cd server` would disable it.
const AFTER_ANY_INSTALL = ['postinstall', 'install']
/** Only npm and pnpm run these. But a `postinstall` or a `prepare` makes pnpm refuse a package as a dependency. */
const AFTER_OWN_INSTALL = ['postprepare', 'preprepare']
/** npm runs none of the others when it adds or updates a package. */
const AFTER_NPM_CHANGES = ['postdependencies', 'dependencies']

/** @type {(draft: Draft, root: string) => boolean} Whether others may install it, from a registry or from git. */
function isLibrary(draft, root) {
  // `npm init` gives every app that `main`.
  const { main = 'index.js', module, exports, bin } = draft.get(manifestIn(root), [])
  const hasMain = main !== 'index.js' || fs.existsSync(path.join(root, main))
  return hasMain || Boolean(module || exports || bin) || draft.isPublished(root)
}

/** @type {(draft: Draft, root: string) => import('./write-files').Files} Gives the guard's file. */
function addGuard(draft, root) {
  const scripts = draft.get(manifestIn(root), ['scripts']) ?? {}
  for (const names of [isLibrary(draft, root) ? AFTER_OWN_INSTALL : AFTER_ANY_INSTALL, AFTER_NPM_CHANGES]) {
    const name = names.find((it) => !scripts[it]) ?? names[0]
    draft.set(manifestIn(root), ['scripts', name], scripts[name] ? RUN_GUARD + THEN + scripts[name] : RUN_GUARD)
  }
  return new Map([[path.join(ownFolder(root), GUARD), fs.readFileSync(path.join(__dirname, 'guard.js'))]])
}

/** @type {(draft: Draft, root: string) => void} The project may have added commands around it. */
function removeGuard(draft, root) {
  for (const [name, script] of Object.entries(draft.get(manifestIn(root), ['scripts']) ?? {})) {
    if (typeof script !== 'string') continue
    const own = script.replace(RUN_GUARD + THEN, '').replace(THEN + RUN_GUARD, '')
    if (own === RUN_GUARD) draft.remove(manifestIn(root), ['scripts', name])
    else draft.set(manifestIn(root), ['scripts', name], own)
  }
}

module.exports = { addGuard, removeGuard }
