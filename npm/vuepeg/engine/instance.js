// Moves text in and out of one instance of the WebAssembly module. crates/wasm and crates/host are the other end.
const { decode, encode, encodeInto, viewOf } = require('./utf8.js')

/** @typedef {import('./types').Service} Service */

const [TEXT, LIST] = [0, 1]
const NOTHING = new Uint8Array(0)

/** @type {(error: unknown) => boolean} In the words of V8 and Safari, and of Firefox. */
const isOverflow = (error) => ['call stack size', 'too much recursion'].some((words) => String(error).includes(words))

class Instance {
  /**
   * @param {WebAssembly.Module} compiled
   * @param {(name: string) => Service} [findService]
   */
  constructor(compiled, findService) {
    this.findService = findService
    /** @type {import('./types').Hooks | undefined} */
    this.hooks = undefined
    /** @type {string | undefined} */
    this.panic = undefined
    /** @type {Uint8Array} A service's reply, until it is taken. */
    this.reply = NOTHING
    this.input = { start: 0, length: 0 }
    this.views = { bytes: viewOf(NOTHING.buffer), words: new Uint32Array(0) }
    const host = {
      ask: this.ask.bind(this),
      take: (/** @type {number} */ into) => this.memory().bytes.set(this.reply, into >>> 0),
    }
    /** @type {any} */
    this.exports = new WebAssembly.Instance(compiled, { host }).exports
    this.exports.start()
  }

  /** Growing the memory empties the views of it. */
  memory() {
    if (this.views.words.length === 0) {
      const { buffer } = this.exports.memory
      this.views = { bytes: viewOf(buffer), words: new Uint32Array(buffer) }
    }
    return this.views
  }

  /**
   * Gives nothing if the stack ran out, and throws for another trap. After either, the instance is of no use.
   * @param {import('./types').Request} request
   * @param {boolean} [isTooDeep] Has the request refused.
   * @returns {string | string[] | TypeError | undefined} The error is for a wrong option.
   */
  call([name, text, options = '', ssr = false, details = '', hooks], isTooDeep = false) {
    this.hooks = hooks
    try {
      const [a, b, c, d, e] = this.write([name, text, options, details, hooks?.[0] ?? ''])
      return this.read(this.exports.call(a, b, c, d, e, ssr, isTooDeep) >>> 2)
    } catch (cause) {
      if (isOverflow(cause)) return undefined
      // Rust has words for every trap but the one that follows a failed allocation.
      const reason = this.panic ?? `${cause.message}. It may have run out of memory.`
      throw Object.assign(new Error(`vuepeg: the WebAssembly engine stopped: ${reason}`), { cause })
    } finally {
      this.hooks = undefined
    }
  }

  /** @type {(texts: string[]) => number[]} Gives their lengths in bytes. */
  write(texts) {
    let most = 0
    for (const text of texts) most += 3 * text.length
    if (most > this.input.length) this.input = { start: this.exports.reserve(most) >>> 0, length: most }
    const { bytes } = this.memory()
    let at = this.input.start
    return texts.map((text) => {
      const length = text ? encodeInto(text, bytes, at) : 0
      at += length
      return length
    })
  }

  /** @param {number} table Where the kind of reply stands, in words. */
  read(table) {
    const { bytes, words } = this.memory()
    /** @type {(index: number) => string} */
    const text = (index) => decode(bytes, words[table + 2 + 2 * index], words[table + 3 + 2 * index])
    if (words[table] === TEXT) return text(0)
    if (words[table] !== LIST) return new TypeError(text(0))
    const list = []
    while (list.length < words[table + 1]) list.push(text(list.length))
    return list
  }

  /** @type {(name: number, nameLength: number, places: number, count: number) => number} */
  ask(name, nameLength, places, count) {
    const { bytes, words } = this.memory()
    const service = decode(bytes, name >>> 0, nameLength)
    const [first, length] = [words[places >>> 2], words[(places >>> 2) + 1]]
    if (service === 'answer') return this.offer(this.hooks?.[1](decode(bytes, first, length)))
    if (service === 'panic') return this.offer(void (this.panic = decode(bytes, first, length)))
    if (!this.findService) return ~this.offer('there are no files here')
    const parts = Array.from({ length: count }, (_, index) => {
      const [start, length] = words.subarray((places >>> 2) + 2 * index)
      return bytes.subarray(start, start + length)
    })
    try {
      return this.offer(this.findService(service)(...parts))
    } catch (error) {
      return ~this.offer(error.message)
    }
  }

  /** @param {unknown} reply */
  offer(reply) {
    this.reply = reply == null ? NOTHING : reply instanceof Uint8Array ? reply : encode(String(reply))
    return this.reply.length
  }
}

module.exports = { Instance, isOverflow }
