// Each node has an entry, which holds what it was when both sides last agreed on it.
const { NAMES } = require('./fields.js')

/** @typedef {import('./tokens').Flat} Flat */
/** @typedef {Record<string, any>} Node */

/** @type {Flat[]} */
const NO_VALUES = NAMES.map(() => undefined)

class Entry {
  /** @type {number[]} The numbers of the fields that it had. */
  fields = []
  /** By field number. */
  values = NO_VALUES.slice()
  /** @type {(Entry | TextEntry)[]} */
  children = []
  /** False if `mayBeEdited` has met no field that Vue doesn't know. */
  mayHaveOwnFields = false
  /** How many hook calls there had been when it was last found unedited. Until the next, it stays so. */
  uneditedAt = -1

  /**
   * @param {number} id
   * @param {Node} node
   */
  constructor(id, node) {
    this.id = id
    this.node = node
  }

  /**
   * @param {number} field
   * @param {Flat} value
   */
  agreeOn(field, value) {
    const had = this.values[field] !== undefined
    if (value !== undefined && !had) this.fields.push(field)
    else if (value === undefined && had) this.fields.splice(this.fields.indexOf(field), 1)
    this.values[field] = value
  }
}

class TextEntry {
  /**
   * @param {Node} node
   * @param {number | null} start Where it starts in the template, unless a hook made it.
   */
  constructor(node, start) {
    this.node = node
    this.start = start
    this.type = node.type
    this.text = node.text
    this.expression = node.expression
    this.isComment = node.isComment
  }

  isEdited() {
    const { type, text, expression, isComment } = this.node
    return type !== this.type || text !== this.text || expression !== this.expression || isComment !== this.isComment
  }

  /** What Rust needs to know of it. Both sides agree from then on. */
  encode() {
    if (this.start !== null && !this.isEdited()) return { start: this.start }
    const { type, text, expression, isComment } = this.node
    Object.assign(this, { type, text, expression, isComment })
    return { start: this.start, changed: true, type, text, expression, isComment }
  }
}

module.exports = { Entry, TextEntry }
