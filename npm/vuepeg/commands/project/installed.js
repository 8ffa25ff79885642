// The packages that are installed in a project, and which of them depend on which.
const fs = require('fs')
const path = require('path')
const { REPLACED } = require('../../workspace/compilers.js')
const { lastLineOf } = require('./programs.js')

// Read now, since an install may replace this very package.
const PROBE = fs.readFileSync(path.join(__dirname, 'probe.js'), 'utf8')

/**
 * @typedef {object} Installed
 * @property {string} folder
 * @property {string} name Its own, which under an alias is not the name that it is required by.
 * @property {string} version
 * @property {Record<string, string>} dependencies The folder of each that is installed, peers included.
 * @property {string[]} devOnly Those of them that a production install leaves out.
 * @property {Record<string, string>} finds The folder of each watched package that it could require, declared or not.
 * @property {string} [fault] Why a stand-in does not work.
 */

/** @type {(root: string) => string[]} The command for a Node that finds the project's packages. */
function projectNode(root) {
  const map = ['.pnp.cjs', '.pnp.js'].map((name) => path.join(root, name)).find((file) => fs.existsSync(file))
  return [process.execPath, ...(map ? ['--require', map] : [])]
}

class Installation {
  /** @param {import('../../workspace/packages').Workspace} workspace */
  constructor({ root, packages }) {
    const question = JSON.stringify({ packages, watched: ['vue', ...REPLACED] })
    const answer = lastLineOf([...projectNode(root), '-', question], { cwd: root, input: PROBE })
    /** @type {Installed[]} */
    this.all = JSON.parse(answer)
    this.byFolder = new Map(this.all.map((installed) => [installed.folder, installed]))
    /** The project's own packages, with the root first. */
    this.own = this.all.slice(0, packages.length)
  }

  /** @type {(from: Installed, name: string) => Installed | undefined} For `vue` or a compiler. */
  find(from, name) {
    return this.byFolder.get(from.finds[name])
  }

  /**
   * The direct and transitive dependencies of one of the project's own packages, the nearest first.
   * @param {Installed} start
   * @param {{ inProduction?: boolean }} [options]
   */
  reachableFrom(start, { inProduction = false } = {}) {
    const reached = new Set([start])
    for (const { dependencies, devOnly } of reached) {
      for (const [name, folder] of Object.entries(dependencies)) {
        const next = /** @type {Installed} */ (this.byFolder.get(folder))
        if (!this.own.includes(next) && !(inProduction && devOnly.includes(name))) reached.add(next)
      }
    }
    return [...reached].slice(1)
  }
}

module.exports = { Installation, projectNode }
