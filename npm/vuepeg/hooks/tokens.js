// Reads Rust's messages: JSON's values as tokens, written by crates/compat/src/vue_ast/writer.rs.
//
// A value is kept "flat": a primitive as it is, and an object or array as the list of its tokens. No hook can
// reach that list, so it tells later whether a hook has changed the value.

/** @typedef {string | number | boolean | null | undefined} Primitive */
/** @typedef {Primitive | symbol} Token */
/** @typedef {Primitive | Token[]} Flat */

const OBJECT = Symbol('{')
const ARRAY = Symbol('[')
const END = Symbol('end')
const NUMBER = 6
const NEW_STRING = 7

class Reader {
  /** @type {Token[]} By number. A string is spelled out once in a compilation, and then has the next number. */
  #tokens = [OBJECT, ARRAY, END, null, false, true, undefined, undefined]
  /** @type {number[]} By token number. */
  #lookedUp = []
  /** @type {Token[]} */
  #spare = [END]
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
  readNumber() {
    let code = this.#message.charCodeAt(this.#at++)
    let number = code & 63
    for (let shift = 6; code > 63; shift += 6) {
      code = this.#message.charCodeAt(this.#at++)
      number |= (code & 63) << shift
    }
    return number
  }

  /**
   * What `numbers` has for the next key, or -1 at the end of the object. Each key is looked up once.
   * @param {Map<string, number>} numbers The same in every call.
   */
  nextKeyIn(numbers) {
    let number = this.readNumber()
    const key = this.next(number)
    if (key === END) return -1
    if (number === NEW_STRING) number = this.#tokens.length - 1
    while (this.#lookedUp.length <= number) this.#lookedUp.push(-1)
    if (this.#lookedUp[number] < 0) this.#lookedUp[number] = /** @type {number} */ (numbers.get(key))
    return this.#lookedUp[number]
  }

  /** @returns {any} */
  next(number = this.readNumber()) {
    if (number === NUMBER) return this.readNumber()
    if (number !== NEW_STRING) return this.#tokens[number]
    const length = this.readNumber()
    const string = this.#message.slice(this.#at, (this.#at += length))
    this.#tokens.push(string)
    return string
  }

  /**
   * The next value. If it equals `known`, it is `known` itself.
   * @param {Flat} [known]
   * @returns {Flat}
   */
  nextFlat(known) {
    let token = this.next()
    if (typeof token !== 'symbol') return token
    const tokens = this.#spare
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

/** Where `buildAt` has got to. */
let position = 0

/** @type {(tokens: Token[]) => any} */
function buildAt(tokens) {
  const token = tokens[position++]
  if (typeof token !== 'symbol') return token
  /** @type {any} */
  let built
  if (token === ARRAY) built = []
  else if (tokens[position] !== 'name' || tokens[position + 2] !== 'value') built = {}
  else {
    // Most objects start so, and V8 fills a literal much faster than it adds keys.
    built = { name: tokens[position + 1], value: undefined }
    position += 3
    built.value = buildAt(tokens)
  }
  while (tokens[position] !== END) {
    if (token === ARRAY) built.push(buildAt(tokens))
    else setOwn(built, /** @type {string} */ (tokens[position++]), buildAt(tokens))
  }
  position++
  return built
}

/** @type {(object: Record<string, unknown>, key: string, value: unknown) => void} */
function setOwn(object, key, value) {
  if (key !== '__proto__') object[key] = value
  else Object.defineProperty(object, key, { value, configurable: true, enumerable: true, writable: true })
}

/** @type {(flat: Flat) => any} */
function build(flat) {
  position = 0
  return Array.isArray(flat) ? buildAt(flat) : flat
}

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

/** @type {(value: unknown, flat: Flat) => boolean} */
const matches = (value, flat) => (Array.isArray(flat) ? matchAt(value, flat, 0) > 0 : value === flat)

/** @type {(value: any, tokens: Token[]) => Token[]} */
function pushTokens(value, tokens) {
  if (typeof value !== 'object' || value === null) {
    tokens.push(value)
    return tokens
  }
  tokens.push(Array.isArray(value) ? ARRAY : OBJECT)
  if (Array.isArray(value)) for (const item of value) pushTokens(item, tokens)
  else for (const key of Object.keys(value)) pushTokens(value[key], pushTokens(key, tokens))
  tokens.push(END)
  return tokens
}

/** @type {(value: any) => Flat} For a value that JSON can hold. */
const flatten = (value) => (typeof value === 'object' && value !== null ? pushTokens(value, []) : value)

module.exports = { ARRAY, END, Reader, build, flatten, matches }
