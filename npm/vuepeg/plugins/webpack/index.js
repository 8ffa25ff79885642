// `vuepeg/webpack`, for webpack 4 and 5 and for Rspack. Their types differ, so their objects are `any` here.
const { packageField } = require('../../workspace/files.js')
const { Settings } = require('../options.js')
const { MAP_IS_LOST, addedTwice, buildError, versionError } = require('../requirements.js')
const { fingerprint } = require('./chain.js')
const { devtoolOf, makesMaps, mapsOnlyLines } = require('./devtool.js')
const { nameInMap } = require('./source-names.js')

/** @typedef {Omit<import('./chain').Build, 'hasMap'>} Build */
/** @typedef {(compiler: any, buildOf: (compilation: any) => Build) => void} AddLoaders */

/** @type {(compilation: any) => (loader: string) => boolean} One error is enough for all components. */
function versionCheck(compilation) {
  /** @type {Map<string, Error | undefined>} */
  const problems = new Map()
  return (loader) => {
    if (!problems.has(loader)) {
      const found = versionError('vue-loader', packageField(loader.split('?')[0], 'version'))
      if (found && ![...problems.values()].some(Boolean)) compilation.errors.push(found)
      problems.set(loader, found)
    }
    return !problems.get(loader)
  }
}

/** @type {(compilation: any) => void} Each module reports it, so that a cache keeps it. One report is enough. */
function reportLostMapsOnce({ warnings }) {
  const messages = warnings.map((/** @type {any} */ warning) => String(warning?.message))
  for (let index = messages.length - 1; index >= 0; index--) {
    if (messages[index].includes(MAP_IS_LOST) && messages.indexOf(messages[index]) < index) warnings.splice(index, 1)
  }
}

class VuepegPlugin {
  /** @param {Settings} settings */
  constructor(settings) {
    this.settings = settings
  }

  /** @param {any} compiler */
  apply(compiler) {
    if (!compiler.hooks) throw buildError('the plugin is for webpack 4 and 5, and for Rspack.')
    const rspackVersion = compiler.webpack?.rspackVersion
    const unknown = rspackVersion && versionError('@rspack/core', rspackVersion)
    if (unknown) throw unknown
    const { settings } = this
    const { cache, devtool, experiments, output, plugins = [] } = compiler.options
    if (new Set(plugins.filter((/** @type {unknown} */ it) => it instanceof VuepegPlugin)).size > 1) throw addedTwice()
    // A cache on disk would not notice a change to vuepeg or to the plugin's line. Rspack 1 has it among experiments.
    for (const kept of [cache, experiments?.cache].filter((it) => ['filesystem', 'persistent'].includes(it?.type))) {
      const key = fingerprint([settings, devtool, makesMaps(compiler), mapsOnlyLines(compiler)])
      kept.version = `${kept.version ?? ''} ${key}`
    }
    // An `eval` map's names all differ as they are.
    if (/^(?!.*eval).*source-map/.test(devtoolOf(compiler))) {
      output.devtoolModuleFilenameTemplate = output.devtoolModuleFilenameTemplate || nameInMap
    }

    const { addLoaders } = rspackVersion ? require('./in-rspack.js') : require('./in-webpack.js')
    addLoaders(compiler, (compilation) => ({
      settings,
      root: compiler.context,
      onlyLines: mapsOnlyLines(compiler),
      isKnown: versionCheck(compilation),
    }))
    compiler.hooks.afterCompile.tap('vuepeg', reportLostMapsOnce)
    if (settings.warnings) require('./warnings.js').reportWarnings(compiler, settings)
  }
}

/**
 * webpack-chain calls it with `new`, which an arrow function would refuse.
 * @param {import('../types').PluginOptions} [options]
 */
module.exports = function vuepeg(options) {
  // webpack takes a function for a plugin too, and gives it the compiler.
  if (Object(options).hooks) throw buildError("the plugin needs a call: `require('vuepeg/webpack')()`.")
  return new VuepegPlugin(new Settings(options))
}
