// Leads from a stretch of the generated code to its source.
import { decode } from '@jridgewell/sourcemap-codec'

/** @typedef {import('./types').Place} Place */

/** @type {(text: string, lineEnd: RegExp) => number[]} */
const lineStarts = (text, lineEnd) => [0, ...Array.from(text.matchAll(lineEnd), (end) => end.index + end[0].length)]

/**
 * @param {string} source
 * @param {import('./types').Inspection} inspection
 * @returns {(at: number) => { code: Place, source: Place } | undefined}
 */
export function linker(source, { code, map, tree }) {
  if (!code || !map) return () => undefined
  const [inCode, inSource] = [lineStarts(code, /\r\n|[\r\n\u2028\u2029]/g), lineStarts(source, /\r\n|[\r\n]/g)]
  const mappings = decode(JSON.parse(map).mappings).flatMap((segments, line) =>
    segments.map((segment) => ({
      generated: inCode[line] + segment[0],
      original: segment.length === 1 ? undefined : inSource[segment[2]] + segment[3],
    })),
  )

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
