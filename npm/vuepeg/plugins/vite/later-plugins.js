// Keeps a template's map through the plugins that run after the Vue plugin. Vite joins the maps of all plugins, so
// each must be mended as it is made.
const { parseMap, throughPlugin } = require('../../source-maps/later-step.js')
const { mapIsLost } = require('../requirements.js')
const { wrapHook } = require('./hooks.js')

/** @typedef {(plugin: { name: string }) => void} Report */

/** It runs on every module that is served, and moves nothing but imports. */
const IMPORT_ANALYSIS = 'vite:import-analysis'

/** @type {(result: any) => import('../../source-maps/later-step').Output | undefined} Nothing without code. */
function outputOf(result) {
  if (typeof result === 'string') return { code: result }
  return typeof result?.code === 'string' ? result : undefined
}

/** @type {(plugin: any, mapped: Set<string>, report: Report) => void} */
function repairModuleMaps(plugin, mapped, report) {
  wrapHook(plugin, 'transform', (transform) => function (code, id, ...rest) {
    const made = transform.call(this, code, id, ...rest)
    if (!mapped.has(id)) return made
    return Promise.resolve(made).then((result) => {
      const output = outputOf(result)
      if (!output) return result
      if (output.code === code) return { ...output, map: null }
      const { map, isLost } = throughPlugin(id, code, output)
      if (isLost) report(plugin)
      return { ...output, map }
    })
  })
}

/** @type {(map: any) => boolean} With columns, a map has many segments on most lines, and commas between them. */
function lacksColumns(map) {
  const { mappings = '' } = parseMap(map) || {}
  /** @type {(sign: string) => number} */
  const count = (sign) => mappings.split(sign).length - 1
  return typeof mappings === 'string' && count(',') <= count(';')
}

/**
 * To follow a whole chunk's code would slow the build, so a loss there is only reported.
 * @type {(plugin: any, mapped: Set<string>, report: Report) => void}
 */
function watchChunks(plugin, mapped, report) {
  wrapHook(plugin, 'renderChunk', (renderChunk) => async function (code, chunk, options, ...rest) {
    const result = await renderChunk.call(this, code, chunk, options, ...rest)
    const output = options.sourcemap && outputOf(result)
    // A map of `null` says that nothing has moved.
    if (!output || output.code === code || output.map === null || !lacksColumns(output.map)) return result
    if (Object.keys(chunk.modules).some((id) => mapped.has(id))) report(plugin)
    return result
  })
}

/** @type {(config: any, vuePlugins: unknown[], mapped: Set<string>) => void} */
function keepMaps({ plugins, logger }, vuePlugins, mapped) {
  const reported = new Set()
  /** @type {Report} */
  function report({ name }) {
    if (!reported.has(name)) logger.warn(mapIsLost(`the plugin ${name}`))
    reported.add(name)
  }
  const first = plugins.indexOf(vuePlugins[0])
  for (const plugin of new Set(plugins)) {
    const { name, transform, renderChunk } = plugin
    const isLater = transform?.order ? transform.order === 'post' : plugins.indexOf(plugin) > first
    const isOther = !vuePlugins.includes(plugin) && name !== IMPORT_ANALYSIS
    if (transform && isLater && isOther) repairModuleMaps(plugin, mapped, report)
    if (renderChunk) watchChunks(plugin, mapped, report)
  }
}

module.exports = { keepMaps }
