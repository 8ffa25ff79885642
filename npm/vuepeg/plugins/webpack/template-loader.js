// Runs vue-loader's template loader with the plugin's options, and adds the map that it drops.
const { listenDuring } = require('../../stand-ins/listeners.js')
const { findTemplate } = require('../../stand-ins/place.js')
const { notSwitched } = require('../requirements.js')

/** @typedef {import('../../api').SFCTemplateCompileResults} Result */

/** @type {(result: Result, output: string, file: string) => object | undefined} */
function mapFor(result, output, file) {
  const place = findTemplate(file, result.source)
  if (!place || !result.map) return undefined
  return require('../../maps/for-bundler.js').mapForBundler(result, place, output)
}

/** @type {(this: any, template: string) => void} */
module.exports = function templateLoader(template) {
  const { wrapped, file, compilerOptions, hasMap } = this.query
  const query = typeof wrapped.options === 'string' ? `?${wrapped.options}` : wrapped.options
  const context = Object.create(this, { query: { value: query } })
  /** @type {import('../../stand-ins/listeners').Listener} */
  const listener = { options: compilerOptions }
  const output = listenDuring(listener, () => require(wrapped.loader).call(context, template))
  if (!listener.heard) throw notSwitched()
  this.callback(null, output, hasMap ? mapFor(listener.heard.result(), output, file) : undefined)
}
