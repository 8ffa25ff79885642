// The options of one of the plugin's loaders. webpack takes an object, and Rspack only the text of a request.
const path = require('path')
const { sourceName } = require('./source-names.js')

/**
 * A module's id is made from its request, so the text holds no path of this machine.
 * @type {(options: { file: string }, root: string) => string}
 */
const optionsAsQuery = (options, root) =>
  // These two signs would end the query.
  `?${JSON.stringify({ ...options, file: sourceName(options.file, root) })}`
    .replace(/!/g, '\\u0021')
    .replace(/#/g, '\\u0023')

/** @type {(loaderContext: { query: any, rootContext: string }) => any} */
function optionsOfLoader({ query, rootContext }) {
  if (typeof query !== 'string') return query
  const options = JSON.parse(query.slice(1))
  return { ...options, file: path.resolve(rootContext, options.file) }
}

module.exports = { optionsAsQuery, optionsOfLoader }
