// Finds where a part of pug's HTML was written. Pug has no source map, but it keeps expressions as they are written.
const IN_WORD = /[\w$]/

/** @type {(text: string, part: string) => number[]} Where `part` stands, other than inside a longer word. */
function placesOf(text, part) {
  /** @type {(inside: string, outside?: string) => boolean} */
  const joins = (inside, outside = '') => IN_WORD.test(inside) && IN_WORD.test(outside)
  const places = []
  for (let at = text.indexOf(part); part && at !== -1; at = text.indexOf(part, at + part.length)) {
    if (!joins(part[0], text[at - 1]) && !joins(part[part.length - 1], text[at + part.length])) places.push(at)
  }
  return places
}

class PugPositions {
  /**
   * @param {string} html
   * @param {string} written What the HTML was made from.
   */
  constructor(html, written) {
    this.html = html
    // A `//-` comment is not in the HTML.
    this.written = written.replace(/^[ \t]*\/\/-.*/gm, (comment) => ' '.repeat(comment.length))
    /** @type {Map<string, Map<number, number>>} */
    this.cache = new Map()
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
    const known = this.cache.get(part)
    if (known) return known
    const written = placesOf(this.written, part)
    const isInEndTag = (/** @type {number} */ at) => this.html.startsWith('</', at - 2)
    const inHtml = written.length === 0 ? [] : placesOf(this.html, part).filter((at) => !isInEndTag(at))
    const isUnambiguous = written.length === 1 || written.length === inHtml.length
    const pairs = new Map(isUnambiguous ? inHtml.map((at, index) => [at, written[index] ?? written[0]]) : [])
    this.cache.set(part, pairs)
    return pairs
  }

  /**
   * As `find`, for a diagnostic. A tag or a quoted attribute is written differently in pug, so the range's first word
   * may have to do, and failing that the first place where that word is written.
   * @type {(start: number, end: number) => [number, number] | undefined}
   */
  findRoughly(start, end) {
    const { 0: word = '', index = 0 } = this.html.slice(start, end).match(/[^\s<>="'/]+/) ?? {}
    const whole = this.find(start, end)
    if (whole !== undefined) return [whole, whole + end - start]
    const found = this.find(start + index, start + index + word.length) ?? placesOf(this.written, word)[0]
    return found === undefined ? undefined : [found, found + word.length]
  }
}

module.exports = { PugPositions }
