// Makes points that lead into a compiled template lead into its file.
const { findTemplate, locator } = require('../stand-ins/place.js')
const { mapOf, pointsOf } = require('./points.js')
const { PugPositions } = require('./pug-positions.js')

/** @typedef {import('./points').Point} Point */
/** @typedef {import('../stand-ins/place').Place} Place */

/** @type {(place: Place, compiled: string) => (offset: number) => number} */
function offsetMapper(place, compiled) {
  if (place.isCompiledText) {
    const locate = locator(place, compiled)
    return (offset) => locate(offset, offset).start
  }
  const positions = new PugPositions(compiled, place.text.slice(place.start, place.end))
  const word = /[\w$]+|[^]?/y
  return (offset) => {
    word.lastIndex = offset
    word.test(compiled)
    return place.start + (positions.find(offset, word.lastIndex) ?? 0)
  }
}

/**
 * @param {{ code: string, source: string, map?: { mappings: string } }} result Of `compileTemplate`.
 * @param {Place} place
 * @returns {Point[]} What can't be found in the file, as when pug has put it together, leads to the template's start.
 */
function pointsInFile({ code, source, map }, place) {
  const move = offsetMapper(place, source)
  return pointsOf(map?.mappings ?? '', code, source).map(({ generated, original }) => ({
    generated,
    original: original === undefined ? undefined : move(original),
  }))
}

/**
 * The map for jest, whose coverage takes no guesses: there is none for pug and its like.
 * @type {(result: import('../api/types').SFCTemplateCompileResults, filename?: string) => object | undefined}
 */
function exactMap(result, filename) {
  const place = filename ? findTemplate(filename, result.source) : undefined
  if (!place) return result.map
  return place.isCompiledText ? mapOf(pointsInFile(result, place), result.code, place) : undefined
}

module.exports = { exactMap, pointsInFile }
