// The map from a build tool's module to a template's file.
const { follow } = require('./follow.js')
const { pointsInFile } = require('./into-file.js')
const { mapOf } = require('./points.js')

/** @typedef {import('./points').Point} Point */

/**
 * Terser takes the parentheses of `value:(a.b)` for part of the expression, and so looks `b` up at the `)`.
 * @type {(points: Point[], code: string) => Point[]}
 */
function withParentheses(points, code) {
  let taken = -1
  return points.map(({ generated, original }, index) => {
    const limit = points[index + 1]?.generated ?? code.length
    if (original === undefined) while (code[generated] === ')' && generated + 1 < limit) generated++
    else if (points[index - 1]?.original === undefined) {
      while (code[generated - 1] === '(' && generated - 1 > taken) generated--
    }
    taken = generated
    return { generated, original }
  })
}

/**
 * @param {import('../api/types').SFCTemplateCompileResults} result
 * @param {import('../stand-ins/place').Place} place
 * @param {string} output The tool's module, which has the result's code from `start` on.
 * @param {number} [start]
 */
function mapForBundler(result, place, output, start) {
  const points = follow(pointsInFile(result, place), result.code, output, start)
  return mapOf(withParentheses(points, output), output, place)
}

module.exports = { mapForBundler }
