/**
 * `text` on one line, with a sign such as `␛` for each control character but the tab. It can't steer a terminal.
 * @param {string} text
 */
const printable = (text) =>
  text.replace(/[^\P{Cc}\t]/gu, (found) => (found < ' ' ? String.fromCharCode(0x2400 + found.charCodeAt(0)) : '\ufffd'))

/** @type {(text: string) => string} The same, but it keeps line breaks. */
const printableLines = (text) => text.split(/\r?\n/).map(printable).join('\n')

module.exports = { printable, printableLines }
