// The project's package manager.
const fs = require('fs')
const path = require('path')
const { readDocument } = require('../../workspace/documents.js')
const { manifestIn, readText } = require('../../workspace/files.js')
const { LOCK_FILES, lockFilesIn } = require('../../workspace/packages.js')
const { isAtLeast } = require('../../workspace/versions.js')
const { lastLineOf, output } = require('../project/programs.js')
const { listed } = require('../project/terminal.js')

/**
 * @typedef {object} Manager
 * @property {'npm' | 'pnpm' | 'yarn'} name
 * @property {string} version
 * @property {string} lockFile Its path. There may be none yet.
 * @property {'npm' | 'pnpm' | 'yarn 1' | 'yarn 2'} lockFormat
 * @property {boolean} keepsLock Not with npm's `package-lock=false`, nor where another manager has left none.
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
  const lockFormat = name !== 'yarn' ? name : isAtLeast(version, '2') ? 'yarn 2' : 'yarn 1'
  const keepsLock = name === 'npm' ? npmKeepsLock(version, root) : Boolean(lock)
  return { name, version, lockFile, lockFormat, keepsLock }
}

/**
 * @typedef {object} Commands
 * @property {string[]} install The ordinary one.
 * @property {string[]} resolve Brings the lock file up to date. It is `install` where nothing less can do that.
 * @property {string[]} [frozen] Installs, and fails if the lock file would have to change.
 */

/** @type {(manager: Manager) => Commands} */
function commandsOf({ name, version, keepsLock }) {
  if (name === 'npm') {
    // It has no `frozen`: `npm ci` would delete node_modules, in older versions even as a dry run.
    const install = [name, 'install', '--no-audit', '--no-fund', ...(keepsLock ? [] : ['--package-lock'])]
    return { install, resolve: [...install, '--package-lock-only', '--ignore-scripts'] }
  }
  /** @type {(ordinary: string[], lockOnly: string[], frozen: string[]) => Commands} From the flags of each. */
  function commands(ordinary, lockOnly, frozen) {
    const install = [name, 'install', ...ordinary]
    if (!keepsLock) return { install, resolve: install }
    const resolve = lockOnly.length > 0 ? [...install, ...lockOnly] : install
    return { install, resolve, frozen: [name, 'install', ...frozen] }
  }
  if (name === 'pnpm') {
    return commands(['--no-frozen-lockfile'], ['--lockfile-only', '--ignore-scripts'], ['--frozen-lockfile'])
  }
  if (!isAtLeast(version, '2')) return commands(['--non-interactive'], [], ['--non-interactive', '--frozen-lockfile'])
  return commands(['--no-immutable'], isAtLeast(version, '3') ? ['--mode=update-lockfile'] : [], ['--immutable'])
}

module.exports = { commandsOf, findManager }
