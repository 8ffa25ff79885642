// The options that both plugins take.
const path = require('path')
const { optionalObject } = require('../api/arguments.js')

/** @typedef {import('../api/types').CompilerOptions} CompilerOptions */

const NAMES = ['optimize', 'skipUnchangedChildren', 'optimizeLibraries', 'syntax', 'stripAttributes', 'warnings']

/** @type {(options: Record<string, unknown>) => Record<string, any>} What is not set leaves the tool's option alone. */
const whereSet = (options) => Object.fromEntries(Object.entries(options).filter(([, value]) => value != null))

/** @type {(file: string, root: string) => boolean} A package that is linked into the workspace counts as its own. */
const isOwn = (file, root) => !path.relative(root, file).split(path.sep).includes('node_modules')

class Settings {
  /** @param {import('./types').PluginOptions} [given] Throws if one is wrong, so that no build starts with it. */
  constructor(given) {
    const options = optionalObject(given, 'options') ?? {}
    const unknown = Object.keys(options).find((name) => !NAMES.includes(name))
    if (unknown) throw new TypeError(`vuepeg: the plugin has no option \`${unknown}\`. It takes ${NAMES.join(', ')}.`)
    const { optimize, skipUnchangedChildren, optimizeLibraries, syntax, stripAttributes, warnings } = options
    /** @type {CompilerOptions} */
    this.own = whereSet({ optimize, skipUnchangedChildren, syntax, stripAttributes })
    /** @type {CompilerOptions} */
    this.library = optimizeLibraries ? this.own : whereSet({ syntax, stripAttributes })
    this.warnings = Boolean(warnings)
    this.changesCode = Object.keys(this.own).length > 0
    this.needsRuntime = optimize === 'blocks' || Boolean(skipUnchangedChildren)
    if (this.changesCode) require('../api').compile('<p></p>', this.own)
  }

  /** @type {(file: string, root: string) => CompilerOptions} */
  compilerOptions(file, root) {
    return isOwn(file, root) ? this.own : this.library
  }
}

module.exports = { Settings, isOwn }
