// Puts the plugin's loaders into a module's chain. The module's request stays, and with it its id in the bundle.
const { createHash } = require('crypto')
const path = require('path')
const { version } = require('../../../../package.json')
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
const IN_VUE_LOADER = /[\\/]vue-loader(?:-v?\d+)?[\\/](?:(?:lib|dist)[\\/])?(?:loaders[\\/])?(\w+)\.js$/

/** @type {(entry: Entry) => string | undefined} Which of vue-loader's loaders it is, such as `index` or `pitcher`. */
const partOfVueLoader = ({ loader }) => IN_VUE_LOADER.exec(loader)?.[1]

/** @type {(data: unknown) => string} */
const fingerprint = (data) => `vuepeg-${createHash('sha256').update(version + JSON.stringify(data)).digest('hex')}`

/** @type {(name: string) => string} */
const ours = (name) => path.join(__dirname, `${name}-loader.js`)

/** @type {(module: { resource?: string }) => { file: string, query: URLSearchParams }} */
function resourceOf({ resource = '' }) {
  // webpack 5 puts a NUL before a `#` that is part of a name.
  const [file, query] = resource.replace(/\0/g, '').split('?')
  return { file, query: new URLSearchParams(query) }
}

/** @type {(chain: Entry[], entry: Entry) => Entry[]} Lets `entry` run last, though a cache may still keep its work. */
function withLast(chain, entry) {
  const at = chain.findIndex(({ loader }) => !/[\\/]cache-loader[\\/]/.test(loader))
  return [...chain.slice(0, at), entry, ...chain.slice(at)]
}

/** @type {(chain: Entry[], file: string, build: Build) => Entry[]} */
function forTemplate(chain, file, { settings, root, hasMap, onlyLines }) {
  const job = { compilerOptions: settings.compilerOptions(file, root), hasMap }
  // cache-loader's key holds each loader's `ident`.
  const wrap = (/** @type {Entry} */ wrapped) => ({
    loader: ours('template'),
    options: { ...job, file, wrapped },
    ident: `${wrapped.ident}-${fingerprint(job)}`,
  })
  const loaders = chain.map((entry) => (partOfVueLoader(entry) === 'templateLoader' ? wrap(entry) : entry))
  // It comes after Babel, which would join the lines again.
  return hasMap && onlyLines ? withLast(loaders, { loader: ours('lines') }) : loaders
}

/** @type {WeakMap<Entry[], Entry[]>} A watcher builds one module many times. */
const originals = new WeakMap()

/** @type {(module: { loaders: Entry[], resource: string }, build: Build) => void} */
function addLoaders(module, build) {
  if (!build.hasMap && !build.settings.changesCode) return
  const chain = originals.get(module.loaders) ?? module.loaders
  const { loader } = chain.find(partOfVueLoader) ?? {}
  // The pitcher runs none of the others. It makes a request for them, which becomes another module.
  if (!loader || chain.some((entry) => partOfVueLoader(entry) === 'pitcher')) return
  if (!build.isKnown(loader)) return

  const { file, query } = resourceOf(module)
  const block = query.get('type')
  if (block !== 'template' && block !== 'script') return
  const loaders = block === 'template' ? forTemplate(chain, file, build) : chain
  const name = sourceName(file, build.root)
  const naming = { loader: ours('name'), options: { file, name, block }, ident: fingerprint(name) }
  module.loaders = build.hasMap ? withLast(loaders, naming) : loaders
  originals.set(module.loaders, chain)
}

module.exports = { addLoaders, fingerprint, partOfVueLoader, resourceOf }
