// Checks components once the modules are built. A loader's warnings would be lost in cache-loader, and would not follow
// a change to a mixin.
const { Warnings } = require('../warnings.js')
const { partOfVueLoader, resourceOf } = require('./chain.js')

const NAME = 'vuepeg'

/** @type {(compiler: any, settings: import('../options').Settings) => void} */
function reportWarnings(compiler, settings) {
  const warnings = new Warnings(compiler.context)
  compiler.hooks.thisCompilation.tap(NAME, (/** @type {any} */ compilation) => {
    /** @type {Set<string>} */
    const built = new Set()
    compilation.hooks.buildModule.tap(NAME, (/** @type {any} */ module) => void built.add(resourceOf(module).file))
    compilation.hooks.finishModules.tap(NAME, (/** @type {Iterable<any>} */ modules) => {
      for (const file of built) warnings.changed(file)
      const seen = new Set()
      for (const module of modules) {
        const { file, query } = resourceOf(module)
        const vueLoader = module.loaders?.find((/** @type {any} */ entry) => partOfVueLoader(entry) === 'index')
        if (!vueLoader || query.has('vue') || seen.has(file)) continue
        seen.add(file)
        for (const message of warnings.of(file, { ...vueLoader.options?.compilerOptions, ...settings.own })) {
          const warning = { name: 'VuepegWarning', module, hideStack: true, stack: '' }
          compilation.warnings.push(Object.assign(new Error(message), warning))
        }
      }
    })
  })
}

module.exports = { reportWarnings }
