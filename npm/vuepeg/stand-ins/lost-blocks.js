// No build tool reads the errors of splitting a file, so a block that is lost has to stop the build another way.
const { lossesOf } = require('../api/parse-component.js')
const { printable } = require('../api/printable.js')

/** @type {(descriptor: object, source: string, filename?: string) => void} Throws if it lacks a block of the file. */
function expectAllBlocks(descriptor, source, filename) {
  const losses = lossesOf(descriptor)
  if (losses.length === 0) return
  const { lineStarts, positionOf } = require('../source-maps/points.js')
  const starts = lineStarts(source, 'source')
  const lines = losses.map(({ msg, help, start }) => {
    const [line, column] = positionOf(starts, start)
    return printable(`${filename || 'anonymous.vue'}:${line + 1}:${column + 1}: ${msg} ${help ?? ''}`.trim())
  })
  throw new SyntaxError(lines.join('\n'))
}

module.exports = { expectAllBlocks }
