// `vuepeg/vite`. Vite's types differ by version, so its objects are `any` here.
const { Settings } = require('../options.js')
const { findVuePlugin, wrapHooks } = require('./vue-plugin.js')

/** @param {import('../types').PluginOptions} [options] */
module.exports = function vuepeg(options) {
  const settings = new Settings(options)
  const warnings = settings.warnings ? new (require('./warnings.js').ViteWarnings)() : undefined
  return {
    name: 'vuepeg',
    // Vite would find the import only once a page asks for it, and would then reload that page.
    config: () => (settings.needsRuntime ? { optimizeDeps: { include: ['vuepeg/runtime'] } } : undefined),
    /** @param {any} config */
    configResolved(config) {
      const isServed = config.command === 'serve'
      const hasMap = isServed || Boolean(config.build.sourcemap)
      if (!hasMap && !settings.changesCode && !warnings) return
      const vuePlugin = findVuePlugin(config)
      if (settings.needsRuntime && vuePlugin.name === 'vite-plugin-vue2') {
        config.logger.warn("vuepeg: the optimizer's switches do nothing under vite-plugin-vue2.")
      }
      warnings?.start(config)
      wrapHooks(vuePlugin, { settings, root: config.root, hasMap, isServed, warnings })
    },
    ...warnings?.hooks(),
  }
}
