// Each node has an entry, which holds the node's state as Rust last had it.
const { NAMES } = require('./fields.js')

/** @typedef {import('./tokens').Snapshot} Snapshot */
/** @typedef {Record<string, any>} Node */

/** @type {Snapshot[]} */
const NO_SNAPSHOTS = NAMES.map(() => undefined)

class Entry {
  /** @type {number[]} The numbers of the fields that it had. */
  fields = []
  /** By field number. */
  snapshots = NO_SNAPSHOTS.slice()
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
   * @param {Snapshot} value
   */
  setSnapshot(field, value) {
    const had = this.snapshots[field] !== undefined
    if (value !== undefined && !had) this.fields.push(field)
    else if (value === undefined && had) this.fields.splice(this.fields.indexOf(field), 1)
    this.snapshots[field] = value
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

  /** The text as it is sent to Rust. From then on it counts as unedited. */
  encode() {
    if (this.start !== null && !this.isEdited()) return { start: this.start }
    const { type, text, expression, isComment } = this.node
    Object.assign(this, { type, text, expression, isComment })
    return { start: this.start, changed: true, type, text, expression, isComment }
  }
}

module.exports = { Entry, TextEntry }
