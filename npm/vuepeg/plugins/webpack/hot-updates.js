// With source maps, webpack 5 loses a component's state on an edit to its template. The script's map holds the whole
// file, so the script counts as changed. Here only its code counts, as in webpack 4.
const { resourceOf } = require('./chain.js')

/** @type {(compilation: any) => void} */
function keepStateOnTemplateEdits(compilation) {
  // A module's own hash is taken by now, map and all, so the bundle on disk stays fresh.
  compilation.hooks.finishModules.tap('vuepeg', (/** @type {Iterable<any>} */ modules) => {
    for (const module of modules) {
      const source = module.resource?.includes('type=script') && module.originalSource()
      if (!source || !resourceOf(module).query.has('vue')) continue
      source.updateHash = (/** @type {import('crypto').Hash} */ hash) => void hash.update(source.buffer())
    }
  })
}

module.exports = { keepStateOnTemplateEdits }
