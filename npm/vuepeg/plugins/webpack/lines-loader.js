const { parsed } = require('../../source-maps/later-step.js')
const { lineByLine } = require('../../source-maps/line-by-line.js')
const { handOn } = require('./last-output.js')

/** @type {(this: any, code: string, map?: unknown) => void} */
module.exports = function linesLoader(code, map) {
  const result = map ? lineByLine(code, parsed(map)) : { code, map }
  handOn(this, result.code, result.map)
}
