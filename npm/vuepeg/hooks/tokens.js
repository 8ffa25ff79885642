// Reads Rust's messages: JSON's values as tokens, written by crates/compat/src/vue_ast/writer.rs. With JSON itself,
// this side takes nearly twice as long, and a compilation with hooks is no faster than Vue's.
//
// A snapshot is a value as Rust last had it: a primitive as it is, and an object or array as the list of its tokens.
// `{a: [1]}` is `OBJECT, 'a', ARRAY, 1, END, END`. No hook can reach that list, so a comparison shows any edit.
const { numberOf } = require('./fields.js')

/** @typedef {string | number | boolean | null | undefined} Primitive */
/** @typedef {Primitive | symbol} Token */
/** @typedef {Primitive | Token[]} Snapshot */

const OBJECT = Symbol('{')
const ARRAY = Symbol('[')
const END = Symbol('end')
const NUMBER = 6
const NEW_STRING = 7

class Reader {
  /** @type {Token[]} By number. A string is spelled out once in a compilation, and then has the next number. */
  #tokens = [OBJECT, ARRAY, END, null, false, true, undefined, undefined]
  /** @type {number[]} By token number: the number of the field that it names, once that has been looked up. */
  #fields = []
  /** @type {Token[]} */
  #scratch = [END]
  #message = ''
  #at = 0

  /** @param {string} message */
  start(message) {
    this.#message = message
    this.#at = 0
  }

  hasMore() {
    return this.#at < this.#message.length
  }

  /** Six bits to a character, the lowest first. The seventh says that more follow. */
  #readNumber() {
    let code = this.#message.charCodeAt(this.#at++)
    let number = code & 63
    for (let shift = 6; code > 63; shift += 6) {
      code = this.#message.charCodeAt(this.#at++)
      number |= (code & 63) << shift
    }
    return number
  }

  /** The number of the element's next field, or -1 after the last. */
  nextField() {
    let number = this.#readNumber()
    const name = this.next(number)
    if (name === END) return -1
    if (number === NEW_STRING) number = this.#tokens.length - 1
    while (this.#fields.length <= number) this.#fields.push(-1)
    if (this.#fields[number] < 0) this.#fields[number] = numberOf(name)
    return this.#fields[number]
  }

  /** @returns {any} */
  next(number = this.#readNumber()) {
    if (number === NUMBER) return this.#readNumber()
    if (number !== NEW_STRING) return this.#tokens[number]
    const length = this.#readNumber()
    const string = this.#message.slice(this.#at, (this.#at += length))
    this.#tokens.push(string)
    return string
  }

  /**
   * The next value. If it equals `known`, it is `known` itself.
   * @param {Snapshot} [known]
   * @returns {Snapshot}
   */
  nextSnapshot(known) {
    let token = this.next()
    if (typeof token !== 'symbol') return token
    const tokens = this.#scratch
    let count = 0
    for (let depth = 0; ; token = this.next()) {
      tokens[count++] = token
      if (typeof token === 'symbol' && (token === END ? --depth : ++depth) === 0) break
    }
    if (!Array.isArray(known) || known.length !== count) return tokens.slice(0, count)
    for (let at = 0; at < count; at++) if (tokens[at] !== known[at]) return tokens.slice(0, count)
    return known
  }
}

/** @type {(tokens: Token[], cursor: { at: number }) => any} */
function buildAt(tokens, cursor) {
  const token = tokens[cursor.at++]
  if (typeof token !== 'symbol') return token
  /** @type {any} */
  let built
  if (token === ARRAY) built = []
  else if (tokens[cursor.at] !== 'name' || tokens[cursor.at + 2] !== 'value') built = {}
  else {
    // Most objects start so, and V8 fills a literal much faster than it adds keys.
    const name = tokens[cursor.at + 1]
    cursor.at += 3
    built = { name, value: buildAt(tokens, cursor) }
  }
  while (tokens[cursor.at] !== END) {
    if (token === ARRAY) built.push(buildAt(tokens, cursor))
    else setOwn(built, /** @type {string} */ (tokens[cursor.at++]), buildAt(tokens, cursor))
  }
  cursor.at++
  return built
}

/** @type {(object: Record<string, unknown>, key: string, value: unknown) => void} */
function setOwn(object, key, value) {
  if (key !== '__proto__') object[key] = value
  else Object.defineProperty(object, key, { value, configurable: true, enumerable: true, writable: true })
}

/** @type {(snapshot: Snapshot) => any} A new value, for hooks to edit. */
const build = (snapshot) => (Array.isArray(snapshot) ? buildAt(snapshot, { at: 0 }) : snapshot)

/** @type {(value: any, tokens: Token[], at: number) => number} Where the value's tokens end, or -1 if they differ. */
function matchAt(value, tokens, at) {
  const token = tokens[at++]
  if (typeof value !== 'object' || value === null) return value === token ? at : -1
  if (token !== (Array.isArray(value) ? ARRAY : OBJECT)) return -1
  if (token === ARRAY) {
    for (let index = 0; index < value.length; index++) if ((at = matchAt(value[index], tokens, at)) < 0) return -1
  } else {
    for (const key in value) if (key !== tokens[at] || (at = matchAt(value[key], tokens, at + 1)) < 0) return -1
  }
  return tokens[at] === END ? at + 1 : -1
}

/** @type {(value: unknown, snapshot: Snapshot) => boolean} */
const matches = (value, snapshot) => (Array.isArray(snapshot) ? matchAt(value, snapshot, 0) > 0 : value === snapshot)

/** @type {(value: any) => Token[]} */
function tokensOf(value) {
  if (typeof value !== 'object' || value === null) return [value]
  if (Array.isArray(value)) return [ARRAY, ...value.flatMap(tokensOf), END]
  return [OBJECT, ...Object.entries(value).flat().flatMap(tokensOf), END]
}

/** @type {(value: unknown) => Snapshot} Of the value as Rust will get it, which is through JSON. */
function snapshotOf(value) {
  const json = JSON.stringify(value)
  const sent = json && JSON.parse(json)
  return typeof sent === 'object' && sent !== null ? tokensOf(sent) : sent
}

module.exports = { ARRAY, END, Reader, build, matches, snapshotOf }
