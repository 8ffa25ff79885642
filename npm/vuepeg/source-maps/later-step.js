// Carries a template's map through a loader or a plugin that runs after the compiler. Few of those keep it:
// vuetify-loader edits the code and passes the old map on, and unplugin-vue-components gives a map of its own edit that
// has no columns. So no step's map is trusted until it has been tried.
const { follow } = require('./follow.js')
const { mapOf, pointsOf, wordStarts } = require('./points.js')

/** @typedef {import('./points').Point} Point */
/** @typedef {import('../api/types').SourceMap} SourceMap */
/** @typedef {Parameters<typeof mapOf>[2]} Source */
/** @typedef {{ code: string, map?: any }} Output A step may give its map as JSON, or give none. */
/** @typedef {{ map: SourceMap, isLost: boolean }} BestMap */

/** Strings are matched only to pass over them. The `a.b` in one, as in the key of a translation, is no property. */
const STRINGS = ['"', "'", '`'].map((quote) => String.raw`${quote}[^${quote}\\\n]*(?:\\.[^${quote}\\\n]*)*${quote}`)
const STRING_OR_PROPERTY = new RegExp([...STRINGS, /\.(?!\d)([\w$\u00aa-\ud7ff]+)/.source].join('|'), 'g')

/** @type {(map: any) => any} */
const parseMap = (map) => (typeof map === 'string' && map ? JSON.parse(map) : map)

/**
 * Looks up each property's name, as a stack trace would. Tools rename variables, but leave properties alone.
 * @type {(points: Point[], code: string, text: string) => number} How many lead to that very name in `text`.
 */
function namesFound(points, code, text) {
  let found = 0
  let next = 0
  for (const { 1: name, index = 0 } of code.matchAll(STRING_OR_PROPERTY)) {
    if (!name) continue
    while (next < points.length && points[next].generated <= index + 1) next++
    const original = points[next - 1]?.original
    if (original !== undefined && text.startsWith(name, original)) found++
  }
  return found
}

/**
 * Takes the step's own map, unless following the code finds more names.
 * @type {(points: Point[], input: string, source: Source, output: Output) => BestMap}
 */
function bestMap(points, input, source, output) {
  const { code } = output
  const own = parseMap(output.map)
  const wanted = namesFound(points, input, source.text)
  const isUsable = typeof own?.mappings === 'string' && (own.sources?.length ?? 0) <= 1
  const ownPoints = isUsable ? pointsOf(own.mappings, code, source.text, source.kind) : []
  const byOwn = namesFound(ownPoints, code, source.text)
  if (byOwn > 0 && byOwn >= wanted) return { map: own, isLost: false }
  const followed = follow(points, input, code)
  const byFollowing = namesFound(followed, code, source.text)
  const map = byOwn > 0 && byOwn >= byFollowing ? own : mapOf(followed, code, source)
  return { map, isLost: Math.max(byOwn, byFollowing) < wanted / 2 }
}

/** @type {(input: { code: string, map: SourceMap }, output: Output) => BestMap} In webpack, maps lead to the file. */
function throughLoader({ code, map }, output) {
  if (output.code === code) return { map, isLost: false }
  const source = { file: map.sources[0], text: map.sourcesContent[0] }
  const best = bestMap(pointsOf(map.mappings, code, source.text), code, source, output)
  // The loader may have given the source another name, or left out its text.
  return { ...best, map: { ...map, mappings: best.map.mappings, names: best.map.names ?? [] } }
}

/** @type {(file: string, code: string, output: Output) => BestMap} In Vite, a map leads to the plugin's input. */
function throughPlugin(file, code, output) {
  const points = wordStarts(code).map((start) => ({ generated: start, original: start }))
  return bestMap(points, code, { file, text: code, kind: 'code' }, output)
}

module.exports = { parseMap, throughLoader, throughPlugin }
