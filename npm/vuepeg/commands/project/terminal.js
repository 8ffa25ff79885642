// Arguments and output of `setup` and `verify`.
const arg = require('arg')
const { printableLines } = require('../../api/printable.js')

// A closed pipe, as under `| head`, is no failure.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error
})

/** @type {(text?: string) => void} */
const say = (text = '') => void process.stdout.write(`${printableLines(text)}\n`)

/** @type {(words: string[]) => string} */
const listed = (words) => [words.slice(0, -1).join(', '), ...words.slice(-1)].filter(Boolean).join(' and ')

/**
 * @template {arg.Spec} Flags
 * @param {string} command
 * @param {string[]} argv
 * @param {Flags} flags
 */
function parseArguments(command, argv, flags) {
  try {
    return arg({ ...flags, '--help': Boolean, '-h': '--help' }, { argv })
  } catch (error) {
    throw new Error(`${error.message}. See \`vuepeg ${command} --help\`.`)
  }
}

module.exports = { listed, parseArguments, say }
