// webpack's `cheap` maps know only lines, and a render function has one long line. So this starts a new line wherever
// the code goes on to another line of the template.
const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { lineStarts, positionOf } = require('./points.js')
const { tokensOf } = require('./tokens.js')

/** @typedef {{ offset: number, origin: number[] }} Segment `origin` is empty, or a source, a line and a column. */

/** A line break after one of the first, or before one of the second, changes what code means. */
const JOINS_NEXT = new Set(['async', 'break', 'continue', 'return', 'throw', 'yield'])
const JOINS_LAST = new Set(['++', '--', '=>'])

/** @type {(code: string) => number[]} */
const placesToBreak = (code) =>
  tokensOf(code)
    .filter(({ value }, index, all) => !JOINS_LAST.has(value) && !JOINS_NEXT.has(all[index - 1]?.value))
    .map(({ start }) => start)

/** @type {(code: string, segments: Segment[], starts: number[]) => number[]} */
function findBreaks(code, segments, starts) {
  const places = placesToBreak(code)
  const breaks = []
  let last = { offset: -1, line: -1 }
  for (const { offset, origin } of segments.filter(({ origin }) => origin.length > 0)) {
    const [, column] = positionOf(starts, offset)
    const place = places[positionOf(places, offset)[0]]
    const sharesLine = last.offset >= offset - column
    if (sharesLine && origin[1] !== last.line && place > last.offset) breaks.push(place)
    last = { offset, line: origin[1] }
  }
  return breaks
}

/** @type {<Map extends { mappings: string }>(code: string, map: Map) => { code: string, map: Map }} */
function lineByLine(code, map) {
  const starts = lineStarts(code, 'code')
  const segments = decode(map.mappings).flatMap((line, index) =>
    line.map(([column, ...origin]) => ({ offset: starts[index] + column, origin })),
  )
  const breaks = findBreaks(code, segments, starts)
  const newStarts = [...starts, ...breaks].sort((a, b) => a - b)
  /** @type {any[][]} */
  const lines = newStarts.map(() => [])
  for (const { offset, origin } of segments) {
    const [line, column] = positionOf(newStarts, offset)
    lines[line].push([column, ...origin])
  }
  const pieces = [0, ...breaks].map((start, index) => code.slice(start, breaks[index]))
  return { code: pieces.join('\n'), map: { ...map, mappings: encode(lines) } }
}

module.exports = { lineByLine }
