const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { findTemplate, lineEnds, locator } = require('./place.js')

/**
 * Makes a map that points into a template point into the template's file.
 * @param {import('../api').SourceMap} map
 * @param {string | undefined} filename
 * @param {string} source
 * @returns {import('../api').SourceMap | undefined} Nothing for pug and its like, whose lines are not the HTML's.
 */
function intoFile(map, filename, source) {
  const place = filename ? findTemplate(filename, source) : undefined
  if (!place) return map
  if (!place.isCompiledText) return undefined
  const locate = locator(place, source)
  const ends = lineEnds(source, 0)
  const lines = decode(map.mappings)
  for (const segment of lines.flat()) {
    if (segment.length === 1) continue
    const offset = (ends[segment[2] - 1] ?? -1) + 1 + segment[3]
    const { line, column } = locate(offset, offset)
    segment.splice(2, 2, line - 1, column - 1)
  }
  return { ...map, sources: [place.file], sourcesContent: [place.text], mappings: encode(lines) }
}

module.exports = { intoFile }
