// Reads the options of `compileTemplate` as Vue's does.
const { expectObject, expectString, expectStrings, optionalObject } = require('./arguments.js')
const { copyOptions } = require('./compiler-options.js')
const { spellingCheck } = require('./misspelled-options.js')

/** @typedef {import('./types').SFCTemplateCompileOptions & { es5?: object }} Options Only a stand-in sets `es5`. */

const expectNoMisspelling = spellingCheck(['lowerSyntax'])

/**
 * A plain copy, which is safe to spread. Vue asks for each option by name, so hidden and inherited ones count.
 * @param {Options} options
 * @returns {Options}
 */
function copyTemplateOptions(options) {
  for (const key in expectObject(options, 'options')) expectNoMisspelling(key, 'options')
  const { transformAssetUrls } = options
  return {
    source: options.source,
    filename: options.filename,
    compiler: options.compiler,
    compilerOptions: copyCompilerOptions(options.compilerOptions, transformAssetUrls),
    bindings: options.bindings,
    transformAssetUrls,
    transformAssetUrlsOptions: options.transformAssetUrlsOptions,
    preprocessLang: options.preprocessLang,
    preprocessOptions: options.preprocessOptions,
    transpileOptions: options.transpileOptions,
    isProduction: options.isProduction,
    isFunctional: options.isFunctional,
    isTS: options.isTS,
    optimizeSSR: options.optimizeSSR,
    lowerSyntax: options.lowerSyntax,
  }
}

/** @type {(options: unknown, transformAssetUrls: unknown) => Options['compilerOptions']} */
function copyCompilerOptions(options, transformAssetUrls) {
  const given = optionalObject(options, 'options.compilerOptions')
  if (!given || !transformAssetUrls) return copyOptions(given)
  // Vue copies the options to add its asset modules. That loses inherited ones, and takes any iterable for `modules`.
  const { modules } = given
  return { ...given, modules: modules?.[Symbol.iterator] ? [...modules] : modules }
}

/** @param {Options} options */
function readAssetUrls({ transformAssetUrls, transformAssetUrlsOptions }) {
  if (!transformAssetUrls) return undefined
  /** @type {Record<string, string[]>} */
  const tags = Object.create(null)
  if (typeof transformAssetUrls === 'object') {
    for (const [tag, names] of Object.entries(expectObject(transformAssetUrls, 'options.transformAssetUrls'))) {
      tags[tag] = expectStrings([names].flat().filter(Boolean), `options.transformAssetUrls.${tag}`)
    }
  }
  const { base, includeAbsolute } = optionalObject(transformAssetUrlsOptions, 'options.transformAssetUrlsOptions') ?? {}
  expectString(base || '', 'options.transformAssetUrlsOptions.base')
  return { tags, base: base || undefined, includeAbsolute: Boolean(includeAbsolute) }
}

/**
 * Rust's `ModuleOptions`.
 * @param {Options} options
 * @returns {object | undefined} Nothing, for the defaults.
 */
function readModuleOptions(options) {
  const plugins = options.transpileOptions?.plugins
  const typescript = Boolean(options.isTS) || (Array.isArray(plugins) && plugins.flat().includes('typescript'))
  const functional = Boolean(options.isFunctional)
  const assetUrls = readAssetUrls(options)
  const lowerSyntax = Boolean(options.lowerSyntax)
  if (functional || typescript || assetUrls || lowerSyntax || options.es5) {
    return { functional, typescript, assetUrls, lowerSyntax, es5: options.es5 }
  }
}

module.exports = { copyTemplateOptions, readModuleOptions }
