// In place of ../engine/utf8.js.

// These are made at the first call, so that the bundle loads in jest's sandbox, which lacks them.
/** @type {TextEncoder} */
let encoder
/** @type {TextDecoder} */
let decoder

module.exports = {
  /** @type {(buffer: ArrayBufferLike) => Uint8Array} */
  viewOf(buffer) {
    ;[encoder, decoder] = [new TextEncoder(), new TextDecoder('utf-8', { ignoreBOM: true })]
    return new Uint8Array(buffer)
  },

  /** @type {(text: string) => Uint8Array} */
  encode: (text) => encoder.encode(text),

  /** @type {(text: string, bytes: Uint8Array, start: number) => number} */
  encodeInto: (text, bytes, start) => encoder.encodeInto(text, bytes.subarray(start, start + 3 * text.length)).written,

  /** @type {(bytes: Uint8Array, start: number, length: number) => string} */
  decode: (bytes, start, length) => decoder.decode(bytes.subarray(start, start + length)),
}
