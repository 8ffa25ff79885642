// Finds the way back from the HTML that pug made. Pug has no source map, but it keeps expressions as they are written.
const { parseComponent } = require('../parse-component.js')
const { preprocess } = require('../preprocess.js')

/** @typedef {import('../api').Diagnostic} Diagnostic */
/** @typedef {import('../api').Rewrite} Rewrite */

const IN_WORD = /[\w$]/

/** @type {(text: string, part: string) => number[]} Where `part` stands, other than inside a longer word. */
function placesOf(text, part) {
  /** @type {(inside: string, outside?: string) => boolean} */
  const goesOn = (inside, outside = '') => IN_WORD.test(inside) && IN_WORD.test(outside)
  const places = []
  for (let at = text.indexOf(part); part && at !== -1; at = text.indexOf(part, at + part.length)) {
    if (!goesOn(part[0], text[at - 1]) && !goesOn(part[part.length - 1], text[at + part.length])) places.push(at)
  }
  return places
}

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
    // A `//-` comment is not in the HTML.
    this.pug = component.slice(start, end).replace(/^[ \t]*\/\/-.*/gm, (comment) => ' '.repeat(comment.length))
    this.html = htmlOf(component, filename)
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
      const found = this.sameOccurrence(from, to)
      if (found !== undefined) return [this.start + found, this.start + found + to - from]
    }
    const [first] = placesOf(this.pug, word)
    return first === undefined ? undefined : [this.start + first, this.start + first + word.length]
  }

  /**
   * The third `item` of the HTML is the third of the pug, if both have as many. If not, as with an end tag
   * or a class of that name, the text around it is added.
   * @type {(start: number, end: number) => number | undefined}
   */
  sameOccurrence(start, end) {
    const before = this.html.slice(Math.max(0, start - 80), start).match(/[^<>"&\n]*$/)?.[0].length ?? 0
    const after = this.html.slice(end, end + 80).match(/^[^<>"&\n]*/)?.[0].length ?? 0
    for (const [from, to] of [[start, end], [start - before, end + after], [start - before - 1, end + after + 1]]) {
      const part = this.html.slice(from, to)
      const inHtml = placesOf(this.html, part).filter((at) => !this.html.startsWith('</', at - 2))
      const inPug = placesOf(this.pug, part)
      if (inHtml.length === inPug.length && inHtml.includes(from)) return inPug[inHtml.indexOf(from)] + start - from
    }
  }
}

module.exports = { PugTemplate }
