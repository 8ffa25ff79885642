// Moves what `check` finds in the HTML of a pug template into the component.
const { SameText } = require('../source-maps/same-text.js')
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
    this.same = new SameText(this.html, component.slice(start, end))
  }

  /** @type {(diagnostic: Diagnostic) => Diagnostic} */
  inFile({ fix, suggestions = [], ...diagnostic }) {
    const [start, end] = this.locate(diagnostic.start, diagnostic.end) ?? [this.start, this.start]
    /** @type {(rewrite: Rewrite) => Rewrite[]} It is kept only if pug then gives the HTML that it was meant to. */
    const proven = (rewrite) => {
      const shift = start - diagnostic.start
      const moved = { ...rewrite, start: rewrite.start + shift, end: rewrite.end + shift }
      try {
        return htmlOf(applied(this.component, moved), this.filename) === applied(this.html, rewrite) ? [moved] : []
      } catch {
        return []
      }
    }
    return { ...diagnostic, start, end, fix: fix && proven(fix)[0], suggestions: suggestions.flatMap(proven) }
  }

  /** @type {(start: number, end: number) => [number, number] | undefined} A range of the HTML, in the file. */
  locate(start, end) {
    const faulty = this.html.slice(start, end)
    // An attribute may be quoted differently, and a tag is written quite differently. So the first word may have to do.
    const { 0: word = '', index = 0 } = faulty.match(/[^\s<>="'/]+/) ?? {}
    for (const [from, to] of [[start, end], [start + index, start + index + word.length]]) {
      const found = this.same.find(from, to)
      if (found !== undefined) return [this.start + found, this.start + found + to - from]
    }
    const first = this.same.first(word)
    return first === undefined ? undefined : [this.start + first, this.start + first + word.length]
  }
}

module.exports = { PugTemplate }
