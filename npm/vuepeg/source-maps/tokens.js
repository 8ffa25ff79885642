const jsTokens = require('js-tokens')

/** @typedef {{ type: string, value: string, start: number }} Token */

/** @type {(code: string) => Token[]} Without white space and comments. */
function tokensOf(code) {
  const tokens = []
  let start = 0
  for (const { type, value } of jsTokens(code)) {
    if (!/Comment$|^WhiteSpace|^LineTerminator/.test(type)) tokens.push({ type, value, start })
    start += value.length
  }
  return tokens
}

module.exports = { tokensOf }
