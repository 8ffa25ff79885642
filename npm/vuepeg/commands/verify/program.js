// Compares generated code as programs: by syntax tree, whatever the layout.
const { parse } = require('@babel/parser')

/** @typedef {any} Node A node of Babel's. */

/**
 * @typedef {object} Pair The same place in both programs.
 * @property {Node} ours
 * @property {Node} theirs
 * @property {Pair} [parent]
 *
 * @typedef {object} Rule A way in which two nodes may differ.
 * @property {string} [reason] Without one, it is only another spelling of the same program.
 * @property {(pair: Pair, code: Code) => boolean | [Node, Node][] | undefined} fits May give parts that have to agree.
 *
 * @typedef {{ ours: (node: Node) => string, theirs: (node: Node) => string }} Code
 */

const LAYOUT = new Set(['start', 'end', 'loc', 'range', 'extra', 'comments', 'errors'])

/** @type {(code: string) => Node} Nothing, if it is no valid module. */
function programOf(code) {
  try {
    return parse(code, { sourceType: 'module', attachComment: false }).program
  } catch {
    return undefined
  }
}

/** @type {(value: unknown) => boolean} */
const isNode = (value) => typeof (/** @type {Node} */ (value)?.type) === 'string'

/** @type {(ours: Node[], theirs: Node[]) => [Node, Node][] | undefined} */
const zip = (ours, theirs) => (ours.length === theirs.length ? ours.map((node, at) => [node, theirs[at]]) : undefined)

/** @type {(ours: any, theirs: any, parts: [Node, Node][]) => boolean} Collects the nodes inside, to compare later. */
function haveSameShape(ours, theirs, parts) {
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) return ours === theirs
  return Object.keys({ ...ours, ...theirs }).every((key) => {
    if (LAYOUT.has(key)) return true
    if (!isNode(ours[key]) || !isNode(theirs[key])) return haveSameShape(ours[key], theirs[key], parts)
    return parts.push([ours[key], theirs[key]])
  })
}

/** @typedef {{ reasons: string[], unexplained?: number[] }} Outcome `unexplained` is an offset in each program. */

/**
 * Each place where the trees differ must fit a rule, so a known difference hides no other in the same template.
 * @param {Pair} pair
 * @param {Rule[]} rules
 * @param {Code} code
 * @returns {Outcome}
 */
function compareNodes(pair, rules, code) {
  /** @type {(parts: [Node, Node][], reasons: string[]) => Outcome} */
  function compareParts(parts, reasons) {
    for (const [ours, theirs] of parts) {
      const found = compareNodes({ ours, theirs, parent: pair }, rules, code)
      if (found.unexplained) return found
      reasons.push(...found.reasons)
    }
    return { reasons: [...new Set(reasons)] }
  }
  /** @type {[Node, Node][]} */
  const parts = []
  const isSameShape = haveSameShape(pair.ours, pair.theirs, parts)
  const plain = compareParts(parts, [])
  if (isSameShape && !plain.unexplained) return plain
  for (const { reason, fits } of rules) {
    const fit = fits(pair, code)
    const found = fit && compareParts(fit === true ? [] : fit, reason ? [reason] : [])
    if (found && !found.unexplained) return found
  }
  const afterLastPart = parts.pop()?.map(({ end }) => end)
  return { reasons: [], unexplained: plain.unexplained ?? afterLastPart ?? [pair.ours.start, pair.theirs.start] }
}

module.exports = { compareNodes, isNode, programOf, zip }
