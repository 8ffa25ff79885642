// Follows code through a tool that rewrites it and gives no map.
const { pairsOf } = require('./pairs.js')
const { mapOf, pointsOf } = require('./points.js')

/** @typedef {import('./points').Point} Point */
/** @typedef {{ from: number, to: number }} Step Where a name was in the code, and where it is in the output. */

/**
 * A point between two names, as at a number or a parenthesis, moves with either name if the text up to it is the same.
 * @type {(first: Step, second: Step, code: string, output: string) => (offset: number) => number | undefined}
 */
function moverBetween(first, second, code, output) {
  const room = Math.min(second.from - first.from, second.to - first.to)
  let [head, tail] = [1, 0]
  while (head < room && code[first.from + head] === output[first.to + head]) head++
  while (head + tail < room && code[second.from - tail - 1] === output[second.to - tail - 1]) tail++
  return (offset) => {
    if (offset < first.from + head) return first.to + offset - first.from
    return offset < second.from && offset >= second.from - tail ? second.to + offset - second.from : undefined
  }
}

/**
 * @param {Point[]} points Those of `code`.
 * @param {string} code
 * @param {string} output The tool's, in which `code` is rewritten from `start` on.
 * @param {number} [start]
 * @returns {Point[]} Those of `output`.
 */
function follow(points, code, output, start = 0) {
  if (output.startsWith(code, start)) return points.map((point) => ({ ...point, generated: start + point.generated }))
  /** @type {Point[]} */
  const moved = []
  let next = 0
  /** @type {Step | undefined} */
  let last
  for (const [mine, other] of pairsOf(code, output.slice(start))) {
    const step = { from: mine.start, to: start + other.start }
    const move = last && moverBetween(last, step, code, output)
    for (; next < points.length && points[next].generated <= step.from; next++) {
      const generated = move?.(points[next].generated)
      if (generated !== undefined) moved.push({ generated, original: points[next].original })
    }
    moved.push({ generated: step.to, original: points[next - 1]?.original })
    last = step
  }
  return moved
}

/** @type {(map: import('../api/types').SourceMap, code: string, output: string) => object} The same, for maps. */
function followMap({ sources: [file], sourcesContent: [text], mappings }, code, output) {
  return mapOf(follow(pointsOf(mappings, code, text), code, output), output, { file, text })
}

module.exports = { follow, followMap }
