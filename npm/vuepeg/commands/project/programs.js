// Runs other programs: package managers, git, Node.
const spawn = require('cross-spawn')

const LINES_OF_A_FAILURE = 30

/** @typedef {{ cwd: string, input?: string }} Options */
/** @typedef {{ error?: Error, status: number | null, signal: string | null, stdout: string, stderr: string }} Exit */

function environment() {
  // With NODE_ENV=production an install would remove the project's tools.
  const { NODE_ENV, NODE_OPTIONS = '', ...rest } = process.env
  // Yarn has preloaded its map of the packages, which an install rewrites.
  const withoutMap = NODE_OPTIONS.replace(/--(require|experimental-loader) ("[^"]*|\S*)\.pnp\.[\w.]+"?/g, '')
  // `setup` checks its own installs, and has to get past the guard to take one back.
  return { ...rest, NODE_OPTIONS: withoutMap, NO_COLOR: '1', VUEPEG_IN_SETUP: '1' }
}

/** @type {(line: string[], options: Options) => import('child_process').SpawnSyncReturns<string>} */
const attempt = ([program, ...args], options) =>
  spawn.sync(program, args, { ...options, env: environment(), encoding: 'utf8', maxBuffer: Infinity })

/** @type {(line: string[], options: Options) => { stop: (signal: NodeJS.Signals) => void, exited: Promise<Exit> }} */
function start([program, ...args], { cwd }) {
  const child = spawn(program, args, { cwd, env: environment(), stdio: ['ignore', 'pipe', 'pipe'] })
  const printed = { stdout: '', stderr: '' }
  child.stdout?.setEncoding('utf8').on('data', (text) => (printed.stdout += text))
  child.stderr?.setEncoding('utf8').on('data', (text) => (printed.stderr += text))
  return {
    stop(signal) {
      child.kill(signal)
      // A script of the project's may outlive it, and would hold the pipes open.
      for (const pipe of [child.stdout, child.stderr]) pipe?.destroy()
    },
    exited: new Promise((resolve) => {
      child.on('error', (error) => resolve({ ...printed, error, status: null, signal: null }))
      child.on('close', (status, signal) => resolve({ ...printed, status, signal }))
    }),
  }
}

/** @type {(line: string[], exit: Exit) => string} Gives the output, or throws with the end of it. */
function expectSuccess(line, { error, status, signal, stdout, stderr }) {
  if (status === 0) return stdout
  if (error) throw new Error(`\`${line[0]}\` could not be started. Is it on PATH? (${error.message})`)
  const said = `${stdout}\n${stderr}`.split(/\r?\n/).filter((text) => text.trim())
  const end = said.slice(-LINES_OF_A_FAILURE).map((text) => `\n  ${text}`)
  throw new Error(`\`${line.join(' ')}\` ${signal ? `was stopped by ${signal}` : 'failed'}.${end.join('')}`)
}

/** @type {(line: string[], options: Options) => string} */
const output = (line, options) => expectSuccess(line, attempt(line, options))

/** @type {typeof output} For a program that may print notices before its answer. */
const lastLineOf = (line, options) => output(line, options).trim().replace(/^[^]*\n/, '')

module.exports = { attempt, expectSuccess, lastLineOf, output, start }
