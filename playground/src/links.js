// Leads from a stretch of the generated code to its source.
import { pointsOf } from '../../npm/vuepeg/source-maps/points.js'

/** @typedef {import('./types').Place} Place */

/**
 * @param {string} source
 * @param {import('./types').Inspection} inspection
 * @returns {(at: number) => { code: Place, source: Place } | undefined}
 */
export function linker(source, { code, map, tree }) {
  if (!code || !map) return () => undefined
  const mappings = pointsOf(JSON.parse(map).mappings, code, source)

  /** @type {(start: number) => Place} The node or attribute that starts here, or else the word. */
  function placeAt(start) {
    // An interpolation's row starts at its first word, which stands for itself alone.
    const row = tree.rows.find(({ place, text }) => place?.start === start && !text.startsWith('· expression'))
    const word = /[\p{ID_Continue}$]+|./suy
    word.lastIndex = start
    return row?.place ?? { start, end: start + (word.exec(source)?.[0].length ?? 0) }
  }

  return (at) => {
    const index = mappings.findLastIndex(({ generated }) => generated <= at)
    const { generated, original } = mappings[index] ?? {}
    if (original === undefined) return undefined
    return { code: { start: generated, end: mappings[index + 1]?.generated ?? code.length }, source: placeAt(original) }
  }
}
