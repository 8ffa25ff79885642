// `vuepeg/webpack`. webpack's types differ between 4 and 5, so its objects are `any` here.
const { Settings } = require('../options.js')
const { addedTwice, problem, versionProblem } = require('../requirements.js')
const { addLoaders, fingerprint } = require('./chain.js')
const { keepStateOnTemplateEdits } = require('./hot-updates.js')
const { nameInMap } = require('./source-names.js')

const NAME = 'vuepeg'

/** @type {(compiler: any) => string} It may be a list, with an entry for each kind of file. */
const devtoolOf = ({ options }) => JSON.stringify(options.devtool) ?? ''

/** @type {(compiler: any) => boolean} Whether the bundle's map will know lines, and no columns. */
const mapsOnlyLines = (compiler) =>
  devtoolOf(compiler).includes('cheap') ||
  (compiler.options.plugins ?? []).some((/** @type {any} */ plugin) => plugin?.options?.columns === false)

/** @type {(compilation: any) => (loader: string) => boolean} One error is enough for all components. */
function versionCheck(compilation) {
  /** @type {Map<string, Error | undefined>} */
  const problems = new Map()
  return (loader) => {
    if (!problems.has(loader)) {
      const found = versionProblem('vue-loader', loader)
      if (found && ![...problems.values()].some(Boolean)) compilation.errors.push(found)
      problems.set(loader, found)
    }
    return !problems.get(loader)
  }
}

class VuepegPlugin {
  /** @param {Settings} settings */
  constructor(settings) {
    this.settings = settings
  }

  /** @param {any} compiler */
  apply(compiler) {
    if (!compiler.hooks || compiler.rspack) throw problem('the plugin is for webpack 4 and 5.')
    const { settings } = this
    const { cache, devtool, output, plugins = [] } = compiler.options
    if (new Set(plugins.filter((/** @type {unknown} */ it) => it instanceof VuepegPlugin)).size > 1) throw addedTwice()
    // The modules keep their names, so webpack 5's cache on disk would not notice a change to the plugin's line.
    if (cache?.type === 'filesystem') cache.version = `${cache.version ?? ''} ${fingerprint([settings, devtool])}`
    // An `eval` map's names all differ as they are.
    if (/^(?!.*eval).*source-map/.test(devtoolOf(compiler))) {
      output.devtoolModuleFilenameTemplate = output.devtoolModuleFilenameTemplate || nameInMap
    }

    compiler.hooks.compilation.tap(NAME, (/** @type {any} */ compilation) => {
      const isKnown = versionCheck(compilation)
      const build = { settings, root: compiler.context, onlyLines: mapsOnlyLines(compiler), isKnown }
      // The devtool sets `useSourceMap` at stage 0.
      compilation.hooks.buildModule.tap({ name: NAME, stage: 1 }, (/** @type {any} */ module) => {
        if (module.loaders) addLoaders(module, { ...build, hasMap: module.useSourceMap })
      })
      if (compiler.webpack && compiler.watchMode) keepStateOnTemplateEdits(compilation)
    })
    if (settings.warnings) require('./warnings.js').reportWarnings(compiler, settings)
  }
}

/**
 * webpack-chain calls it with `new`, which an arrow function would refuse.
 * @param {import('../types').PluginOptions} [options]
 */
module.exports = function vuepeg(options) {
  // webpack takes a function for a plugin too, and gives it the compiler.
  if (Object(options).hooks) throw problem("the plugin needs a call: `require('vuepeg/webpack')()`.")
  return new VuepegPlugin(new Settings(options))
}
