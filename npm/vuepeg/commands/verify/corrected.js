// A template without the parts that vuepeg corrects, on which both compilers have to agree.
const { compile } = require('../../api/compile.js')

/** Dropping one place may bring another to light, such as the next use of a variable. */
const MOST_ROUNDS = 20

/** These attributes stay: without its `v-if`, a `v-else` would be an error. */
const IN_CHAIN = /^v-(if|else)/

/** @typedef {{ start: number, end: number }} Place */

/** @type {(node: any) => any[]} The element itself comes first. */
const branchesOf = (node) => node.ifConditions?.map((/** @type {any} */ { block }) => block) ?? [node]

/**
 * The smallest part around the place that can be dropped: an attribute, a text, or a whole chain of elements.
 * @type {(node: any, place: Place) => Place | undefined}
 */
function partAround(node, place) {
  const holds = (/** @type {Place} */ { start, end }) => start <= place.start && place.end <= end
  if (node.type !== 1) return holds(node) ? node : undefined
  const branches = branchesOf(node)
  const inner = branches.flatMap((it) => [...it.children, ...Object.values(it.scopedSlots ?? {})])
  for (const child of inner) {
    const found = partAround(child, place)
    if (found) return found
  }
  const attributes = branches.flatMap((it) => Object.values(it.rawAttrsMap)).filter(({ name }) => !IN_CHAIN.test(name))
  const chain = { start: node.start, end: branches[branches.length - 1].end }
  return [...attributes, chain].find(holds)
}

/** @type {(text: string, parts: Place[]) => string} The parts may overlap. */
function without(text, parts) {
  let [kept, read] = ['', 0]
  for (const { start, end } of parts.sort((a, b) => a.start - b.start)) {
    kept += text.slice(read, start)
    read = Math.max(read, end)
  }
  return kept + text.slice(read)
}

/**
 * @param {import('../project/templates').Corrections} corrections
 * @returns {string | undefined} Nothing, if no sound template is left.
 */
function withoutCorrections(corrections) {
  // The places in the tree count from the first tag.
  let html = corrections.html.trim()
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [found, { ast, errors }] = [corrections.in(html), compile(html, { outputSourceRange: true })]
    if (found.length === 0) return round === 0 || errors.length === 0 ? html : undefined
    const parts = found.flatMap((place) => partAround(ast, place) ?? [])
    if (parts.length === 0) return undefined
    html = without(html, parts)
  }
  return undefined
}

module.exports = { withoutCorrections }
