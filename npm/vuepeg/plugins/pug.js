// Moves what `check` finds in the HTML of a pug template into the component.
const { PugPositions } = require('../source-maps/pug-positions.js')
const { parseComponent } = require('../api/parse-component.js')
const { preprocess } = require('../api/preprocess.js')

/** @typedef {import('../api/types').Diagnostic} Diagnostic */
/** @typedef {import('../api/types').Rewrite} Rewrite */

/** @type {(text: string, rewrite: Rewrite) => string} */
const applied = (text, { start, end, text: put }) => text.slice(0, start) + put + text.slice(end)

/** @type {(component: string, filename: string) => string} Throws what pug throws. */
const htmlOf = (component, filename) =>
  preprocess(parseComponent(component).template?.content ?? '', 'pug', filename, undefined) ?? ''

/** @type {(component: string, filename: string, html: string) => (diagnostic: Diagnostic) => Diagnostic} */
function moverIntoFile(component, filename, html) {
  const block = parseComponent(component).template ?? { start: 0, end: 0 }
  const positions = new PugPositions(html, component.slice(block.start, block.end))
  return ({ fix, suggestions = [], ...diagnostic }) => {
    const inBlock = positions.findRoughly(diagnostic.start, diagnostic.end) ?? [0, 0]
    const [start, end] = inBlock.map((offset) => block.start + offset)
    /** @type {(rewrite: Rewrite) => Rewrite[]} It is kept only if pug then gives the HTML that it was meant to. */
    const verified = (rewrite) => {
      const shift = start - diagnostic.start
      const moved = { ...rewrite, start: rewrite.start + shift, end: rewrite.end + shift }
      try {
        return htmlOf(applied(component, moved), filename) === applied(html, rewrite) ? [moved] : []
      } catch {
        return []
      }
    }
    return { ...diagnostic, start, end, fix: fix && verified(fix)[0], suggestions: suggestions.flatMap(verified) }
  }
}

module.exports = { htmlOf, moverIntoFile }
