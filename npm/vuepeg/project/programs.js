// Runs other programs: package managers, git, Node.
const spawn = require('cross-spawn')

const LINES_OF_A_FAILURE = 30

/** @typedef {{ cwd: string, input?: string }} Options */

function environment() {
  // With NODE_ENV=production an install would remove the project's tools.
  const { NODE_ENV, NODE_OPTIONS = '', ...rest } = process.env
  // Yarn has preloaded its map of the packages, which an install rewrites.
  const withoutMap = NODE_OPTIONS.replace(/--(require|experimental-loader) ("[^"]*|\S*)\.pnp\.[\w.]+"?/g, '')
  return { ...rest, NODE_OPTIONS: withoutMap, NO_COLOR: '1' }
}

/** @type {(line: string[], options: Options) => import('child_process').SpawnSyncReturns<string>} */
const attempt = ([program, ...args], options) =>
  spawn.sync(program, args, { ...options, env: environment(), encoding: 'utf8', maxBuffer: Infinity })

/** @type {(line: string[], options: Options) => string} Gives the output, or throws with the end of it. */
function output(line, options) {
  const { error, status, signal, stdout, stderr } = attempt(line, options)
  if (status === 0) return stdout
  if (error) throw new Error(`\`${line[0]}\` could not be started. Is it on PATH? (${error.message})`)
  const said = `${stdout}\n${stderr}`.split(/\r?\n/).filter((text) => text.trim())
  const end = said.slice(-LINES_OF_A_FAILURE).map((text) => `\n  ${text}`)
  throw new Error(`\`${line.join(' ')}\` ${signal ? `was stopped by ${signal}` : 'failed'}.${end.join('')}`)
}

/** @type {typeof output} For a program that may print notices before its answer. */
const lastLineOf = (line, options) => output(line, options).trim().replace(/^[^]*\n/, '')

module.exports = { attempt, lastLineOf, output }
