// In place of ../engine/utf8.js.

/** @type {<T>(make: () => T) => () => T} */
function once(make) {
  /** @type {ReturnType<typeof make> | undefined} */
  let made
  return () => made ?? (made = make())
}

// These are made at the first call, so that the bundle loads in jest's sandbox, which lacks them.
const encoder = once(() => new TextEncoder())
const decoder = once(() => new TextDecoder('utf-8', { ignoreBOM: true }))

module.exports = {
  /** @type {(buffer: ArrayBufferLike) => Uint8Array} */
  viewOf: (buffer) => new Uint8Array(buffer),

  /** @type {(text: string) => Uint8Array} */
  encode: (text) => encoder().encode(text),

  /** @type {(text: string, bytes: Uint8Array, start: number) => number} */
  encodeInto: (text, bytes, start) =>
    encoder().encodeInto(text, bytes.subarray(start, start + 3 * text.length)).written,

  /** @type {(bytes: Uint8Array, start: number, length: number) => string} */
  decode: (bytes, start, length) => decoder().decode(bytes.subarray(start, start + length)),
}
