// Runs vue-loader's template loader, which is next in the chain, with the plugin's options. Adds the map that it drops.
const { listenDuring } = require('../../stand-ins/listeners.js')
const { findTemplate } = require('../../stand-ins/place.js')
const { notSwitched } = require('../requirements.js')
const { optionsOfLoader } = require('./loader-options.js')
const { finishLoader } = require('./last-output.js')

/** @typedef {import('../../api/types').SFCTemplateCompileResults} Result */

/** @type {(result: Result, output: string, options: { file: string, name: string }) => object | undefined} */
function mapFor(result, output, { file, name }) {
  const place = findTemplate(file, result.source)
  if (!place || !result.map) return undefined
  const source = place.file === file ? name : `${name}?template`
  return require('../../source-maps/for-bundler.js').mapForBundler(result, { ...place, file: source }, output)
}

/** @type {(this: any, template: string) => void} */
module.exports = function templateLoader(template) {
  const options = optionsOfLoader(this)
  const next = this.loaders[this.loaderIndex - 1]
  const query = next.options && typeof next.options === 'object' ? next.options : next.query
  const context = Object.create(this, { query: { value: query } })
  /** @type {import('../../stand-ins/listeners').Listener} */
  const listener = { options: options.compilerOptions }
  const output = listenDuring(listener, () => require(next.path).call(context, template))
  // The bundler passes over a loader that has this mark.
  next.normalExecuted = true
  if (!listener.compilation) throw notSwitched()
  finishLoader(this, output, options.hasMap ? mapFor(listener.compilation.result(), output, options) : undefined)
}
