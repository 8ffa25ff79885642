// A source map as offsets in two texts, which are easier to move than lines and columns.
const { decode, encode } = require('@jridgewell/sourcemap-codec')

/**
 * @typedef {object} Point It holds from `generated` on, until the next one.
 * @property {number} generated
 * @property {number} [original] There is none for code that the compiler made up.
 */

/** JavaScript ends a line at U+2028 and U+2029 too, and editors don't. */
const LINE_END = { code: /\r\n?|[\n\u2028\u2029]/g, source: /\r\n?|\n/g }

/** @type {(text: string, kind: keyof LINE_END) => number[]} */
const lineStarts = (text, kind) => [
  0,
  ...Array.from(text.matchAll(LINE_END[kind]), ({ 0: end, index = 0 }) => index + end.length),
]

/** @type {(starts: number[], offset: number) => [number, number]} The line and the column, counted from 0. */
function positionOf(starts, offset) {
  let [low, high] = [0, starts.length - 1]
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (starts[middle] <= offset) low = middle
    else high = middle - 1
  }
  return [low, offset - starts[low]]
}

/** @type {(mappings: string, code: string, source: string, kind?: keyof LINE_END) => Point[]} For one source. */
function pointsOf(mappings, code, source, kind = 'source') {
  const [inCode, inSource] = [lineStarts(code, 'code'), lineStarts(source, kind)]
  return decode(mappings).flatMap((segments, line) =>
    segments.map((segment) => ({
      generated: inCode[line] + segment[0],
      original: segment.length === 1 ? undefined : inSource[segment[2]] + segment[3],
    })),
  )
}

/**
 * @param {Point[]} points In the order of `code`.
 * @param {string} code
 * @param {{ file: string, text: string, kind?: keyof LINE_END }} source
 * @returns {import('../api/types').SourceMap}
 */
function mapOf(points, code, { file, text, kind = 'source' }) {
  const [inCode, inSource] = [lineStarts(code, 'code'), lineStarts(text, kind)]
  /** @type {import('@jridgewell/sourcemap-codec').SourceMapMappings} */
  const lines = inCode.map(() => [])
  for (const { generated, original } of points) {
    const [line, column] = positionOf(inCode, generated)
    lines[line].push(original === undefined ? [column] : [column, 0, ...positionOf(inSource, original)])
  }
  return { version: 3, sources: [file], sourcesContent: [text], names: [], mappings: encode(lines) }
}

/** @type {(code: string) => number[]} Where each word and each sign starts. */
const wordStarts = (code) => Array.from(code.matchAll(/[\w$]+|\S/g), ({ index = 0 }) => index)

module.exports = { lineStarts, mapOf, pointsOf, positionOf, wordStarts }
