const { parseMap } = require('../../source-maps/later-step.js')
const { lineByLine } = require('../../source-maps/line-by-line.js')
const { finishLoader } = require('./last-output.js')

/** @type {(this: any, code: string, map?: unknown) => void} */
module.exports = function linesLoader(code, map) {
  const result = map ? lineByLine(code, parseMap(map)) : { code, map }
  finishLoader(this, result.code, result.map)
}
