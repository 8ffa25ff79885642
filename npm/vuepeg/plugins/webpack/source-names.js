// The names of a component's sources in the bundle's map.
const path = require('path')

/** @type {(file: string, root: string) => string} As vue-loader names a plain script's source: `src/App.vue`. */
const sourceName = (file, root) => path.relative(root, file).split(path.sep).join('/')

/**
 * webpack's default names, except for the modules that vue-loader generates. One of those would be `./src/App.vue`,
 * which a browser or an error tracker takes for `src/App.vue`, and may show in its place.
 * @type {(info: Record<string, string>) => string}
 */
function nameInMap({ namespace, resourcePath, query, allLoaders, hash }) {
  const isGenerated = allLoaders.includes('vue-loader') && (resourcePath.endsWith('.vue') || query.includes('template'))
  return `webpack://${namespace}/${resourcePath}${isGenerated ? `?${hash}` : ''}`
}

module.exports = { nameInMap, sourceName }
