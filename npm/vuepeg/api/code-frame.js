const { expectString, reject } = require('./arguments.js')
const { printable } = require('./printable.js')

const CONTEXT_LINES = 2

/** @type {(indent: number, length: number) => string} */
const underline = (indent, length) => `   |  ${' '.repeat(Math.max(indent, 0))}${'^'.repeat(Math.max(length, 0))}`

/** @type {typeof import('./types').generateCodeFrame} */
function generateCodeFrame(source, start, end) {
  expectString(source, 'source')
  start = start || 0
  end = end ?? source.length
  if (!Number.isInteger(start)) reject('start', 'an integer', start)
  if (!Number.isInteger(end)) reject('end', 'an integer', end)
  start = Math.max(start, 0)
  end = Math.min(end, source.length + 1)

  let offset = 0
  const lines = source.split('\n').map((line, index, all) => ({
    text: index < all.length - 1 && line.endsWith('\r') ? line.slice(0, -1) : line,
    from: offset,
    next: (offset += line.length + 1),
  }))
  // As in Vue, a range that starts a line counts from the end of the line before.
  const first = lines.findIndex(({ next }) => next >= start)
  if (first === -1) return ''

  const frame = []
  for (let index = Math.max(first - CONTEXT_LINES, 0); index < lines.length; index++) {
    const { text, from, next } = lines[index]
    if (index > first + CONTEXT_LINES && end <= from) break
    frame.push(`${String(index + 1).padEnd(3)}|  ${printable(text)}`)
    if (index === first) {
      const indent = Math.min(start - from, text.length + 1)
      frame.push(underline(indent, end > next ? text.length - indent : end - start))
    } else if (index > first && end > from) {
      frame.push(underline(0, Math.min(end - from, text.length)))
    }
  }
  return frame.join('\n')
}

module.exports = { generateCodeFrame }
