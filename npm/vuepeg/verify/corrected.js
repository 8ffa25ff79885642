// A template without the attributes and texts that vuepeg corrects, on which both compilers have to agree.
const { compile } = require('../compile.js')

/** Dropping one place may bring another to light, such as the next use of a variable. */
const MOST_ROUNDS = 20

/** @typedef {{ start: number, end: number }} Place */

/** @type {(node: any, seen?: Set<object>) => Place[]} Each attribute and each text. */
function partsOf(node, seen = new Set()) {
  if (!node || seen.has(node)) return []
  seen.add(node)
  if (node.type !== 1) return [node]
  const branches = (node.ifConditions ?? []).map((/** @type {any} */ { block }) => block)
  const inner = [...node.children, ...Object.values(node.scopedSlots ?? {}), ...branches]
  // Without these, the rest of the chain would be an error.
  const attributes = Object.values(node.rawAttrsMap).filter(({ name }) => !/^v-(if|else)/.test(name))
  return [...attributes, ...inner.flatMap((it) => partsOf(it, seen))]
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
    const isCorrected = (/** @type {Place} */ { start, end }) => found.some((it) => it.start < end && start < it.end)
    const dropped = partsOf(ast).filter(isCorrected).sort((a, b) => b.start - a.start)
    if (dropped.length === 0) return undefined
    for (const { start, end } of dropped) html = html.slice(0, start) + html.slice(end)
  }
  return undefined
}

module.exports = { withoutCorrections }
