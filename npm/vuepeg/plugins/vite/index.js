// `vuepeg/vite`. Vite's types differ by version, so its objects are `any` here.
const { Settings } = require('../options.js')
const { addedTwice } = require('../requirements.js')
const { unwrapHooks } = require('./hooks.js')
const { findVuePlugins, wrapHooks } = require('./vue-plugin.js')

const NAME = 'vuepeg'

/** @param {import('../types').PluginOptions} [options] */
module.exports = function vuepeg(options) {
  const settings = new Settings(options)
  const warnings = settings.warnings ? new (require('./warnings.js').ViteWarnings)() : undefined
  /** @type {import('./maps').Maps | undefined} It stays: Vite may resolve all environments before it builds. */
  let maps
  return {
    name: NAME,
    // Vite would find the import only once a page asks for it, and would then reload that page.
    config: () => (settings.needsRuntime ? { optimizeDeps: { include: ['vuepeg/runtime'] } } : undefined),
    /** @param {any} config */
    configResolved(config) {
      if (new Set(config.plugins.filter((/** @type {any} */ { name }) => name === NAME)).size > 1) throw addedTwice()
      const isServed = config.command === 'serve'
      if (isServed || config.build.sourcemap) maps = maps ?? new (require('./maps.js').Maps)()
      config.plugins.forEach(unwrapHooks)
      if (!maps && !settings.changesCode && !warnings) return
      const vuePlugins = findVuePlugins(config)
      if (settings.needsRuntime && vuePlugins.some(({ name }) => name === 'vite-plugin-vue2')) {
        config.logger.warn("vuepeg: the optimizer's switches do nothing under vite-plugin-vue2.")
      }
      warnings?.start(config)
      for (const plugin of vuePlugins) wrapHooks(plugin, { settings, root: config.root, maps, isServed, warnings })
      if (maps) require('./later-plugins.js').keepMaps(config, vuePlugins, maps.mapped)
    },
    ...warnings?.hooks(),
  }
}
