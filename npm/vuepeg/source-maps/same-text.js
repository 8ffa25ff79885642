// Finds the way back from the HTML that pug made. Pug has no source map, but it keeps expressions as they are written.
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

class SameText {
  /**
   * @param {string} html
   * @param {string} written What the HTML was made from.
   */
  constructor(html, written) {
    this.html = html
    // A `//-` comment is not in the HTML.
    this.written = written.replace(/^[ \t]*\/\/-.*/gm, (comment) => ' '.repeat(comment.length))
    /** @type {Map<string, Map<number, number>>} */
    this.known = new Map()
  }

  /**
   * Where a range of the HTML is written. It is sought with the text around it first, since a bare `item` may as well
   * be a class, or stand in a mixin.
   * @type {(start: number, end: number) => number | undefined}
   */
  find(start, end) {
    const before = this.html.slice(Math.max(0, start - 80), start).match(/[^<>"&\n]*$/)?.[0].length ?? 0
    const after = this.html.slice(end, end + 80).match(/^[^<>"&\n]*/)?.[0].length ?? 0
    for (const [from, to] of [[start - before - 1, end + after + 1], [start - before, end + after], [start, end]]) {
      const found = this.pairs(this.html.slice(from, to)).get(from)
      if (found !== undefined) return found + start - from
    }
  }

  /**
   * The third `item` of the HTML is the third that is written, if both have as many. If only one is written, as in a
   * loop or a mixin, all come from that.
   * @type {(part: string) => Map<number, number>}
   */
  pairs(part) {
    const known = this.known.get(part)
    if (known) return known
    const written = placesOf(this.written, part)
    const inHtml = written.length === 0 ? [] : placesOf(this.html, part).filter((at) => !this.isInEndTag(at))
    const isClear = written.length === 1 || written.length === inHtml.length
    const pairs = new Map(isClear ? inHtml.map((at, index) => [at, written[index] ?? written[0]]) : [])
    this.known.set(part, pairs)
    return pairs
  }

  /** @param {number} at */
  isInEndTag(at) {
    return this.html.startsWith('</', at - 2)
  }

  /** @type {(word: string) => number | undefined} */
  first(word) {
    return placesOf(this.written, word)[0]
  }
}

module.exports = { SameText }
