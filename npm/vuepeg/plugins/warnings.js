// The warnings of `check` for the components in a build. A watcher asks again and again, so they are remembered.
const path = require('path')
const { generateCodeFrame, parseComponent } = require('../api')
const { forgetGlobals } = require('../api/check.js')
const { printableLines } = require('../api/printable.js')
const { lineStarts, positionOf } = require('../source-maps/points.js')
const { isFile, readSource } = require('../workspace/files.js')
const { findInComponent } = require('./findings.js')
const { isOwn } = require('./options.js')

/** @type {(text: string) => string} All that other components can depend on. */
function scriptsOf(text) {
  const { script, scriptSetup } = parseComponent(text)
  return JSON.stringify([script?.src, script?.content, scriptSetup?.content])
}

/** @type {(file: string, text: string, warnings: import('../api/types').Diagnostic[]) => string[]} */
function describe(file, text, warnings) {
  const starts = lineStarts(text, 'source')
  return warnings.map(({ code, msg, help, start, end }) => {
    const [line, column] = positionOf(starts, start)
    const heading = `${path.relative('', file)}:${line + 1}:${column + 1}: ${msg} [${code}]`
    return printableLines([heading, help, '', generateCodeFrame(text, start, end)].join('\n'))
  })
}

class Warnings {
  /** @param {string} root */
  constructor(root) {
    this.root = root
    /** @type {Map<string, { text: string, messages: string[] }>} */
    this.checked = new Map()
  }

  /** @param {string} file Forgets what a change to it may have outdated. */
  changed(file) {
    const before = this.checked.get(file)
    const keepsScripts = before && isFile(file) && scriptsOf(readSource(file)) === scriptsOf(before.text)
    if (keepsScripts) this.checked.delete(file)
    else if (/\.(vue|[cm]?[jt]sx?|json)$/i.test(file)) {
      this.checked.clear()
      forgetGlobals()
    }
  }

  /**
   * Errors and tips are left out, since the compiler reports them.
   * @param {string} file
   * @param {import('../api/types').CompilerOptions} compilerOptions Without hooks, which expect no second call.
   * @returns {string[]} None for a library's component, or for one in a hidden folder such as `.nuxt`.
   */
  of(file, { modules, directives, ...compilerOptions }) {
    const isHidden = path.relative(this.root, file).split(path.sep).some((name) => /^\.[^.]/.test(name))
    if (!/\.vue$/i.test(file) || !isOwn(file, this.root) || isHidden) return []
    // A warning may have been answered in a file that the build doesn't watch, such as package.json.
    if (this.checked.get(file)?.messages.length === 0 || !isFile(file)) return []
    const text = readSource(file)
    const messages = describe(file, text, findInComponent(text, { ...compilerOptions, filename: file }).warnings)
    this.checked.set(file, { text, messages })
    return messages
  }
}

module.exports = { Warnings }
