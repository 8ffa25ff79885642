// Rspack keeps a module's chain in Rust, where a plugin can't change it. So the plugin's loaders go into the request
// that vue-loader makes for a block: `-!loader!loader!./App.vue?vue&type=template`.
const path = require('path')
const { isCache, ownLoader, withLoaders } = require('./chain.js')
const { makesMaps } = require('./devtool.js')
const { optionsAsQuery } = require('./loader-options.js')

/** @typedef {import('./chain').Entry} Entry */

const BLOCK_REQUEST = /(^|!=!)-!.*\?vue&type=(template|script)/

/** @type {(request: string, context: string, build: import('./chain').Build) => string} */
function requestWithLoaders(request, context, build) {
  const start = request.startsWith('-!') ? 2 : request.indexOf('!=!-!') + 5
  /** @type {(part: string) => string} */
  const absolute = (part) => part.replace(/^\.[^?]*/, (file) => path.resolve(context, file))
  const parts = request.slice(start).split('!')
  const resource = String(parts.pop())
  // vue-loader copies the loader of the plugin's own rule into the request.
  const chain = parts.map((part) => ({ loader: absolute(part) })).filter(({ loader }) => loader !== ownLoader('map'))
  /** @type {(entry: Entry) => string} */
  function asText({ loader, options, ident }) {
    // Only cache-loader needs the `ident`, which would give the module a new id with each version of vuepeg.
    return loader + (options ? optionsAsQuery(chain.some(isCache) ? { ...options, ident } : options, build.root) : '')
  }
  return request.slice(0, start) + [...withLoaders(chain, absolute(resource), build).map(asText), resource].join('!')
}

/** @type {import('./index').AddLoaders} */
function addLoaders(compiler, buildOf) {
  /** @type {import('./chain').Build} */
  let build
  compiler.hooks.thisCompilation.tap('vuepeg', (/** @type {any} */ compilation) => {
    build = { ...buildOf(compilation), hasMap: makesMaps(compiler) }
  })
  // Rspack tests this pattern itself, which spares a call to JavaScript for every other import.
  new compiler.rspack.NormalModuleReplacementPlugin(BLOCK_REQUEST, (/** @type {any} */ data) => {
    if (BLOCK_REQUEST.test(data.request)) data.request = requestWithLoaders(data.request, data.context, build)
  }).apply(compiler)

  // The loaders of `post` rules run after those of a request, and the first rule's runs last of all.
  compiler.hooks.afterPlugins.tap('vuepeg', () => {
    const rule = { enforce: 'post', resourceQuery: /^\?vue&type=template/, loader: ownLoader('map') }
    if (makesMaps(compiler)) compiler.options.module.rules.unshift(rule)
  })
}

module.exports = { addLoaders }
