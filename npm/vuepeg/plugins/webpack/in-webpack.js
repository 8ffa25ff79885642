// In webpack, the plugin's loaders join a module as it is built. Its request stays, and with it its id in the bundle.
const { withLoaders } = require('./chain.js')
const { keepStateOnTemplateEdits } = require('./hot-updates.js')

/** @typedef {import('./chain').Entry} Entry */

/** @type {WeakMap<Entry[], Entry[]>} A watcher builds one module many times. */
const originals = new WeakMap()

/** @type {import('./index').AddLoaders} */
function addLoaders(compiler, buildOf) {
  compiler.hooks.compilation.tap('vuepeg', (/** @type {any} */ compilation) => {
    const build = buildOf(compilation)
    // The devtool sets `useSourceMap` at stage 0.
    compilation.hooks.buildModule.tap({ name: 'vuepeg', stage: 1 }, (/** @type {any} */ module) => {
      if (!module.loaders) return
      const chain = originals.get(module.loaders) ?? module.loaders
      const loaders = withLoaders(chain, module.resource, { ...build, hasMap: module.useSourceMap })
      if (loaders === chain) return
      module.loaders = loaders
      originals.set(loaders, chain)
    })
    if (compiler.webpack && compiler.watchMode) keepStateOnTemplateEdits(compilation)
  })
}

module.exports = { addLoaders }
