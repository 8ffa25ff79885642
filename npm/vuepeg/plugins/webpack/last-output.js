// The code and map that one of the plugin's loaders gave for a template. The plugin's next loader compares them with
// what it gets, and so sees what the loader between the two has done.

/** @typedef {{ code: string, map: import('../../api/types').SourceMap }} Mapped */

/** @type {WeakMap<object, Mapped>} */
const outputs = new WeakMap()

/** @type {(loaderContext: any) => object} Rspack makes a new context after each built-in loader. */
const keyOf = (loaderContext) => loaderContext._module ?? loaderContext

/** @type {(loaderContext: any, code: string, map: any, meta?: unknown) => void} Ends a loader. */
function finishLoader(loaderContext, code, map, meta) {
  if (map?.sources?.length === 1 && map.sourcesContent?.[0]) outputs.set(keyOf(loaderContext), { code, map })
  loaderContext.callback(null, code, map, meta)
}

/** @type {(loaderContext: any) => Mapped | undefined} Nothing, if it came from a cache or from another process. */
function takeLastOutput(loaderContext) {
  const output = outputs.get(keyOf(loaderContext))
  outputs.delete(keyOf(loaderContext))
  return output
}

module.exports = { finishLoader, takeLastOutput }
