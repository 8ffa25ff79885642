/**
 * `text` on one line, with a sign such as `␛` for each control character but the tab. It can't steer a terminal.
 * @param {string} text
 */
const printable = (text) =>
  text.replace(/[^\P{Cc}\t]/gu, (found) => (found < ' ' ? String.fromCharCode(0x2400 + found.charCodeAt(0)) : '\ufffd'))

module.exports = { printable }
