// Where the plugin's loaders go in a module's chain. in-webpack.js and in-rspack.js put them there.
const { createHash } = require('crypto')
const path = require('path')
const { ownIdentity } = require('../../stand-ins/identity.js')
const { sourceName } = require('./source-names.js')

/** @typedef {{ loader: string, options?: any, ident?: string }} Entry One loader. A chain runs from last to first. */

/**
 * @typedef {object} Build
 * @property {import('../options').Settings} settings
 * @property {string} root
 * @property {boolean} hasMap
 * @property {boolean} onlyLines
 * @property {(loader: string) => boolean} isKnown Reports a vue-loader that is not.
 */

/** The folder may be an alias, as Vue CLI 5's `vue-loader-v15` is. */
const IN_VUE_LOADER = /[\\/]vue-loader(?:-v?\d+)?[\\/](?:(?:lib|dist)[\\/])?(?:loaders[\\/])?(\w+)\.js(?:\?|$)/

/** @type {(entry: Entry) => string | undefined} Which of vue-loader's loaders it is, such as `index` or `pitcher`. */
const partOfVueLoader = ({ loader }) => IN_VUE_LOADER.exec(loader)?.[1]

/** @type {(entry: Entry) => boolean} */
const isCache = ({ loader }) => /[\\/]cache-loader[\\/]/.test(loader)

/** @type {(data: unknown) => string} */
const fingerprint = (data) =>
  `vuepeg-${createHash('sha256').update(ownIdentity() + JSON.stringify(data)).digest('hex')}`

/** @type {(name: string) => string} */
const ownLoader = (name) => path.join(__dirname, `${name}-loader.js`)

/** @type {(name: string, file: string, data: object) => Entry} cache-loader's key holds each loader's `ident`. */
const loaderEntry = (name, file, data) => ({
  loader: ownLoader(name),
  options: { ...data, file },
  ident: fingerprint(data),
})

/** @type {(module: { resource?: string }) => { file: string, query: URLSearchParams }} */
function resourceOf({ resource = '' }) {
  // webpack 5 puts a NUL before a `#` that is part of a name, and Rspack a space of no width.
  const [file, query] = resource.replace(/[\0\u200b](?=#)/g, '').split('?')
  return { file, query: new URLSearchParams(query) }
}

/** @type {(chain: Entry[], file: string, build: Build) => Entry[]} */
function forTemplate(chain, file, { settings, root, hasMap, onlyLines }) {
  const at = chain.findIndex((entry) => partOfVueLoader(entry) === 'templateLoader')
  if (at === -1) return chain
  const options = { compilerOptions: settings.compilerOptions(file, root), hasMap, name: sourceName(file, root) }
  const later = chain.slice(0, at).flatMap((entry) => (hasMap ? [{ loader: ownLoader('map') }, entry] : entry))
  // It comes after Babel, which would join the lines again.
  const lines = hasMap && onlyLines ? [{ loader: ownLoader('lines') }] : []
  return [...lines, ...later, chain[at], loaderEntry('template', file, options), ...chain.slice(at + 1)]
}

/** @type {(chain: Entry[], file: string, build: Build) => Entry[]} */
const forScript = (chain, file, { root, hasMap }) =>
  hasMap ? [loaderEntry('name', file, { name: sourceName(file, root) }), ...chain] : chain

/** @type {(chain: Entry[], resource: string, build: Build) => Entry[]} */
function withLoaders(chain, resource, build) {
  if (!build.hasMap && !build.settings.changesCode) return chain
  const { loader } = chain.find(partOfVueLoader) ?? {}
  // The pitcher runs none of the others. It makes a request for them, which becomes another module.
  if (!loader || chain.some((entry) => partOfVueLoader(entry) === 'pitcher')) return chain
  if (!build.isKnown(loader)) return chain

  const { file, query } = resourceOf({ resource })
  const block = query.get('type')
  if (block !== 'template' && block !== 'script') return chain
  // A cache that runs last stays last, so that it keeps the work of the plugin's loaders too.
  const caches = chain.findIndex((entry) => !isCache(entry))
  const add = block === 'template' ? forTemplate : forScript
  return [...chain.slice(0, caches), ...add(chain.slice(caches), file, build)]
}

module.exports = { fingerprint, isCache, ownLoader, partOfVueLoader, resourceOf, withLoaders }
