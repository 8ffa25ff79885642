const { lineByLine } = require('../../maps/line-by-line.js')

/** @type {(this: any, code: string, map?: { mappings: string } | string) => void} A loader may give its map as JSON. */
module.exports = function linesLoader(code, map) {
  const result = map ? lineByLine(code, typeof map === 'string' ? JSON.parse(map) : map) : { code, map }
  this.callback(null, result.code, result.map)
}
