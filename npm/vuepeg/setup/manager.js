// The project's package manager.
const fs = require('fs')
const path = require('path')
const { isAtLeast } = require('../project/compilers.js')
const { readDocument, readText } = require('../project/documents.js')
const { attempt, lastLineOf, output } = require('../project/programs.js')
const { listed } = require('../project/terminal.js')
const { LOCK_FILES, lockFilesIn, manifestIn } = require('../project/workspace.js')

/**
 * @typedef {object} Manager
 * @property {'npm' | 'pnpm' | 'yarn'} name
 * @property {string} version
 * @property {string} lockFile Its path. There may be none yet.
 * @property {boolean} keepsLock Not with npm's `package-lock=false`.
 */

/** @type {(root: string) => string} */
function nameOf(root) {
  const declared = readDocument(manifestIn(root)).packageManager
  if (typeof declared === 'string') return declared.split('@')[0]
  const ofBun = ['bun.lock', 'bun.lockb'].filter((name) => fs.existsSync(path.join(root, name)))
  const lockFiles = [...lockFilesIn(root), ...ofBun]
  const names = new Set(lockFiles.map((file) => LOCK_FILES.get(file) ?? 'bun'))
  if (names.size > 1) {
    throw new Error(
      `The project has ${listed(lockFiles)}, so its package manager is not clear. Delete the lock file that you ` +
        "don't use, or name the manager in the `packageManager` field of package.json.",
    )
  }
  return [...names][0] ?? process.env.npm_config_user_agent?.split('/')[0] ?? 'npm'
}

/** @type {(version: string, root: string) => boolean} Throws if npm, so set up, can't make the switch. */
function npmKeepsLock(version, root) {
  if (!isAtLeast(version, '8.3')) {
    throw new Error(
      `npm ${version} has no \`overrides\`, which the switch needs. npm 8 has, and runs on Node 14. Run ` +
        '`npm install --global npm@8`, here and wherever the project is installed, then `npm install` and this again.',
    )
  }
  const settings = output(['npm', 'config', 'get', 'package-lock', 'lockfile-version'], { cwd: root })
  if (/^lockfile-version=1\b/m.test(settings)) {
    throw new Error(
      'npm is set to `lockfile-version=1`, and `npm ci` refuses a stand-in in such a lock file. Set it to 2 in ' +
        '.npmrc, then run `npm install` and this again.',
    )
  }
  return !/^package-lock=false/m.test(settings)
}

/** @type {(root: string) => Manager} Throws if it can't make the switch. */
function findManager(root) {
  const name = nameOf(root)
  if (name !== 'npm' && name !== 'pnpm' && name !== 'yarn') {
    throw new Error(`The project uses ${name}, and \`vuepeg setup\` works with npm, pnpm and Yarn.`)
  }
  const version = lastLineOf([name, '--version'], { cwd: root })
  const candidates = [...lockFilesIn(root), ...[...LOCK_FILES.keys()].reverse()]
  const lockFile = path.join(root, String(candidates.find((file) => LOCK_FILES.get(file) === name)))

  const lock = readText(lockFile)
  if (name === 'yarn' && lock?.trim() && lock.includes('__metadata:') !== isAtLeast(version, '2')) {
    throw new Error(`Yarn ${version}, which is on PATH, did not write yarn.lock. Run this with the project's Yarn.`)
  }
  return { name, version, lockFile, keepsLock: name !== 'npm' || npmKeepsLock(version, root) }
}

/** @type {(manager: Manager, root: string) => string[]} To be called before the edit. */
function installCommand({ name, version, keepsLock }, root) {
  if (name === 'pnpm') return [name, 'install', '--no-frozen-lockfile']
  if (name === 'yarn') return [name, 'install', isAtLeast(version, '2') ? '--no-immutable' : '--non-interactive']
  const install = [name, 'install', '--no-audit', '--no-fund', ...(keepsLock ? [] : ['--package-lock'])]
  // Many a Vue 2 project installs only with this flag. Only one that needed it before the edit gets it.
  const { stderr } = attempt([...install, '--dry-run', '--ignore-scripts', '--loglevel=error'], { cwd: root })
  return /code ERESOLVE/.test(stderr) ? [...install, '--legacy-peer-deps'] : install
}

module.exports = { findManager, installCommand }
