// Follows code through a tool that rewrites it and gives no map. Names keep their order when a tool renames a few,
// turns `require` into `import`, or prints the code anew.
const { diffArrays } = require('diff')
const { mapOf, pointsOf } = require('./points.js')
const { tokensOf } = require('./tokens.js')

/** @typedef {import('./points').Point} Point */
/** @typedef {import('./tokens').Token} Token */

/** A diff takes quadratic time, so it sees this many tokens at once. Only its first half is trusted. */
const WINDOW = 200

/** @type {(code: string) => Token[]} Engines place an error at a name, or at the `[` of `list[0]`. */
const landmarks = (code) => tokensOf(code).filter(({ type, value }) => type === 'IdentifierName' || value === '[')

/** @type {(tokens: Token[], others: Token[]) => Token[]} Leaves out a tool's own variables, which may be many. */
function shared(tokens, others) {
  const values = new Set(others.map(({ value }) => value))
  return tokens.filter(({ value }) => values.has(value))
}

/** @type {(ours: Token[], theirs: Token[]) => Generator<[Token, Token]>} */
function* pairsOf(ours, theirs) {
  /** @type {(tokens: Token[], from: number) => string[]} */
  const view = (tokens, from) => tokens.slice(from, from + WINDOW).map(({ value }) => value)
  for (let [mine, other] = [0, 0]; mine < ours.length && other < theirs.length; ) {
    const trusted = mine + other + WINDOW
    for (const { added, removed, count } of diffArrays(view(ours, mine), view(theirs, other))) {
      for (let step = 0; step < count && mine + other < trusted; step++) {
        if (!added && !removed) yield [ours[mine], theirs[other]]
        if (!added) mine++
        if (!removed) other++
      }
    }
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
  const [ours, theirs] = [landmarks(code), landmarks(output.slice(start))]
  const moved = []
  let next = 0
  for (const [mine, other] of pairsOf(shared(ours, theirs), shared(theirs, ours))) {
    while (next < points.length && points[next].generated <= mine.start) next++
    moved.push({ generated: start + other.start, original: points[next - 1]?.original })
  }
  return moved
}

/** @type {(map: import('../api').SourceMap, code: string, output: string) => object} The same, from map to map. */
function followMap({ sources: [file], sourcesContent: [text], mappings }, code, output) {
  return mapOf(follow(pointsOf(mappings, code, text), code, output), output, { file, text })
}

module.exports = { follow, followMap }
