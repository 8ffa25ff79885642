// Pairs the names of some code with those of a tool's rewrite of it. Names keep their order when a tool renames a few,
// turns `require` into `import`, or prints the code anew.
const { diffArrays } = require('diff')
const { tokensOf } = require('./tokens.js')

/** @typedef {import('./tokens').Token} Token */

/** A diff takes quadratic time, so it sees this many tokens at once. Only its first half is trusted. */
const WINDOW = 200

/** @type {(code: string) => Token[]} Engines place an error at a name, or at the `[` of `list[0]`. */
const anchorTokens = (code) => tokensOf(code).filter(({ type, value }) => type === 'IdentifierName' || value === '[')

/** @type {(tokens: Token[]) => Map<string, number>} */
function countsOf(tokens) {
  const counts = new Map()
  for (const { value } of tokens) counts.set(value, (counts.get(value) ?? 0) + 1)
  return counts
}

/** @type {(ours: Token[], theirs: Token[]) => [Token, Token][]} */
function pairsByDiff(ours, theirs) {
  /** @type {(tokens: Token[], from: number) => string[]} */
  const view = (tokens, from) => tokens.slice(from, from + WINDOW).map(({ value }) => value)
  /** @type {[Token, Token][]} */
  const pairs = []
  for (let [mine, other] = [0, 0]; mine < ours.length && other < theirs.length; ) {
    const trusted = mine + other + WINDOW
    for (const { added, removed, count } of diffArrays(view(ours, mine), view(theirs, other))) {
      for (let step = 0; step < count && mine + other < trusted; step++) {
        if (!added && !removed) pairs.push([ours[mine], theirs[other]])
        if (!added) mine++
        if (!removed) other++
      }
    }
  }
  return pairs
}

/**
 * Names that each side has once are paired first, and the rest only between those. The diff alone would lose its way
 * where a tool adds more than it sees at once, such as an import for each of a hundred tags.
 * @type {(code: string, output: string) => Generator<[Token, Token]>}
 */
function* pairsOf(code, output) {
  const sides = [code, output].map(anchorTokens)
  const [inOurs, inTheirs] = sides.map(countsOf)
  // This leaves out a tool's own variables, which may be many.
  const [ours, theirs] = sides.map((side) => side.filter(({ value }) => inOurs.has(value) && inTheirs.has(value)))
  const isUnique = (/** @type {Token} */ { value }) => inOurs.get(value) === 1 && inTheirs.get(value) === 1
  let [mine, other] = [0, 0]
  for (const anchor of pairsByDiff(ours.filter(isUnique), theirs.filter(isUnique))) {
    const [myEnd, otherEnd] = [ours.indexOf(anchor[0], mine), theirs.indexOf(anchor[1], other)]
    const [myPart, otherPart] = [ours.slice(mine, myEnd), theirs.slice(other, otherEnd)]
    // What comes before the first such name is paired from there backwards, away from the imports.
    yield* mine === 0 ? pairsByDiff(myPart.reverse(), otherPart.reverse()).reverse() : pairsByDiff(myPart, otherPart)
    yield anchor
    mine = myEnd + 1
    other = otherEnd + 1
  }
  yield* pairsByDiff(ours.slice(mine), theirs.slice(other))
}

module.exports = { pairsOf }
