// The outcome of one comparison.

/**
 * @typedef {{ in: string, vuepeg: string, vue: string }} Difference What differs, and each side's piece of it.
 * @typedef {{ reasons: string[], difference?: Difference }} Finding With neither, the two are the same.
 */

const [SHOWN_BEFORE, SHOWN_AFTER] = [50, 100]

/** @type {Finding} */
const SAME = { reasons: [] }

/** @type {(text: string, at: number) => string} */
function pieceAround(text, at) {
  const [from, to] = [Math.max(0, at - SHOWN_BEFORE), at + SHOWN_AFTER]
  return `${from > 0 ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`
}

/** @type {(what: string, ours: string, theirs: string, starts?: number[]) => Finding} Shows the first mismatch. */
function differ(what, ours, theirs, [inOurs, inTheirs] = [0, 0]) {
  let shared = 0
  while (inOurs + shared < ours.length && ours[inOurs + shared] === theirs[inTheirs + shared]) shared++
  const [vuepeg, vue] = [pieceAround(ours, inOurs + shared), pieceAround(theirs, inTheirs + shared)]
  return { reasons: [], difference: { in: what, vuepeg, vue } }
}

/** @type {(...reasons: string[]) => Finding} */
const onPurpose = (...reasons) => ({ reasons })

/** @type {(findings: Finding[]) => Finding} */
const merge = (findings) =>
  findings.find(({ difference }) => difference) ?? { reasons: [...new Set(findings.flatMap(({ reasons }) => reasons))] }

module.exports = { SAME, differ, onPurpose, merge }
