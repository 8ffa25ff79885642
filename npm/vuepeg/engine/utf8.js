// Strings to and from WebAssembly's memory. Both ways keep a byte order mark, and a lone surrogate becomes U+FFFD.
// Buffer is quicker than TextEncoder, which jest's sandbox lacks anyway.

module.exports = {
  /** @type {(buffer: ArrayBufferLike) => Buffer} */
  viewOf: (buffer) => Buffer.from(buffer),

  /** @type {(text: string) => Uint8Array} */
  encode: (text) => Buffer.from(text),

  /** @type {(text: string, bytes: Buffer, start: number) => number} Gives the number of bytes written. */
  encodeInto: (text, bytes, start) => bytes.write(text, start, 3 * text.length),

  /** @type {(bytes: Buffer, start: number, length: number) => string} */
  decode: (bytes, start, length) => bytes.toString(undefined, start, start + length),
}
