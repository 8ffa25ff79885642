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

class PugTemplate {
  /**
   * @param {string} component The text of a `.vue` file.
   * @param {string} filename
   */
  constructor(component, filename) {
    const { start = 0, end = 0 } = parseComponent(component).template ?? {}
    this.component = component
    this.filename = filename
    this.start = start
    this.html = htmlOf(component, filename)
    this.positions = new PugPositions(this.html, component.slice(start, end))
  }

  /** @type {(diagnostic: Diagnostic) => Diagnostic} */
  inFile({ fix, suggestions = [], ...diagnostic }) {
    const inBlock = this.positions.findRoughly(diagnostic.start, diagnostic.end) ?? [0, 0]
    const [start, end] = inBlock.map((offset) => this.start + offset)
    /** @type {(rewrite: Rewrite) => Rewrite[]} It is kept only if pug then gives the HTML that it was meant to. */
    const verified = (rewrite) => {
      const shift = start - diagnostic.start
      const moved = { ...rewrite, start: rewrite.start + shift, end: rewrite.end + shift }
      try {
        return htmlOf(applied(this.component, moved), this.filename) === applied(this.html, rewrite) ? [moved] : []
      } catch {
        return []
      }
    }
    return { ...diagnostic, start, end, fix: fix && verified(fix)[0], suggestions: suggestions.flatMap(verified) }
  }
}

module.exports = { PugTemplate }
