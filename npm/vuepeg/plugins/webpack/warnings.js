// Checks components once the modules are built. A loader's warnings would be lost in cache-loader, and would not follow
// a change to a mixin.
const path = require('path')
const { ancestors, isFile, manifestIn } = require('../../workspace/files.js')
const { isOwn } = require('../options.js')
const { Warnings } = require('../warnings.js')
const { partOfVueLoader, resourceOf } = require('./chain.js')
const { changeTracker } = require('./changes.js')

/** @typedef {import('./chain').Entry} Entry */

/** @type {(module: { loaders?: Entry[], request?: string }) => Entry[]} Rspack 1.0 tells only the request. */
const chainOf = ({ loaders, request = '' }) => loaders ?? request.split('!').map((loader) => ({ loader }))

/** @type {(rules: any[]) => Entry[]} */
const entriesOf = (rules) =>
  rules.filter(Boolean).flatMap(({ use = [], oneOf = [], rules = [] }) => entriesOf([...oneOf, ...rules]).concat(use))

/** @type {(entry: Entry, compiler: any) => any} Rspack gives only the `ident` under which a rule has the options. */
function optionsOf({ loader, options }, compiler) {
  const [, ident] = loader.split('??')
  return ident ? entriesOf(compiler.options.module.rules).find((entry) => entry?.ident === ident)?.options : options
}

/** @type {(files: Iterable<string>) => string[]} Each package.json above them, since it may list globals. */
const manifestsAbove = (files) =>
  [...new Set([...files].map(path.dirname).flatMap(ancestors))].map(manifestIn).filter(isFile)

/** @type {(modules: Iterable<any>, root: string) => { files: Set<string>, components: Map<string, any> }} */
function ownFilesOf(modules, root) {
  const [files, components] = [new Set(), new Map()]
  for (const module of modules) {
    const { file, query } = resourceOf(module)
    if (!file || !isOwn(file, root)) continue
    files.add(file)
    const vueLoader = chainOf(module).find((entry) => partOfVueLoader(entry) === 'index')
    if (vueLoader && !query.has('vue') && !components.has(file)) components.set(file, { module, vueLoader })
  }
  return { files, components }
}

/** @type {(compiler: any, settings: import('../options').Settings) => void} */
function reportWarnings(compiler, settings) {
  const warnings = new Warnings(compiler.context)
  const changedAmong = changeTracker()
  /** @type {string[]} */
  let manifests = []
  compiler.hooks.thisCompilation.tap('vuepeg', (/** @type {any} */ compilation) => {
    compilation.hooks.finishModules.tap('vuepeg', (/** @type {Iterable<any>} */ modules) => {
      const { files, components } = ownFilesOf(modules, compiler.context)
      manifests = manifestsAbove(components.keys())
      for (const file of changedAmong([...files, ...manifests])) warnings.changed(file)
      for (const [file, { module, vueLoader }] of components) {
        const compilerOptions = { ...optionsOf(vueLoader, compiler)?.compilerOptions, ...settings.own }
        for (const message of warnings.of(file, compilerOptions)) {
          const warning = { name: 'VuepegWarning', module, hideStack: true, stack: '' }
          compilation.warnings.push(Object.assign(new Error(message), warning))
        }
      }
    })
  })
  compiler.hooks.afterCompile.tap('vuepeg', (/** @type {any} */ compilation) => {
    for (const file of manifests) compilation.fileDependencies.add(file)
  })
}

module.exports = { reportWarnings }
