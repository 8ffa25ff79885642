// Runs code where a hang can be stopped. In the test's own process, no timer fires until the addon returns.
const assert = require('node:assert/strict')
const { spawn, spawnSync } = require('node:child_process')
const { once } = require('node:events')
const { ROOT } = require('./command')

/** Several times what the slowest use takes. It catches a stall, and measures nothing. */
const SECONDS = 60

/**
 * What `work` returns in a process of its own, by way of JSON. It sees only `input` and `require`.
 * `shell` is a command that runs first, such as a `ulimit`.
 */
function bounded(work, input, { seconds = SECONDS, shell } = {}) {
  const script = `console.log(JSON.stringify((${work})(JSON.parse(require('fs').readFileSync(0, 'utf8')))))`
  const node = [process.execPath, '-e', script]
  const [program, ...args] = shell ? ['sh', '-c', `${shell} && exec "$@"`, 'sh', ...node] : node
  const limits = { timeout: seconds * 1000, killSignal: 'SIGKILL', maxBuffer: Infinity }
  const run = spawnSync(program, args, { cwd: ROOT, input: JSON.stringify(input), encoding: 'utf8', ...limits })
  assert.notEqual(run.error?.code, 'ETIMEDOUT', `no result after ${seconds} s`)
  assert.equal(run.status, 0, run.stderr)
  return JSON.parse(run.stdout)
}

/**
 * As `bounded`, for many inputs in turn. They share one process until it stalls or crashes, which fails only that
 * input. The caller ends the last process with `close`.
 */
function boundedWorker(work, { seconds = SECONDS } = {}) {
  const script = `process.on('message', ([input]) => process.send([(${work})(input)]))`
  let child
  const close = () => child?.kill('SIGKILL')

  async function run(input) {
    child ??= spawn(process.execPath, ['-e', script], { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] })
    const deadline = setTimeout(close, seconds * 1000)
    const listening = new AbortController()
    child.send([input])
    const [message] = await Promise.race(['message', 'exit'].map((event) => once(child, event, listening)))
    listening.abort()
    clearTimeout(deadline)
    if (Array.isArray(message)) return message[0]
    const { killed, exitCode, signalCode } = child
    child = undefined
    assert.fail(killed ? `no result after ${seconds} s` : `the process ended with ${signalCode ?? exitCode}`)
  }
  return { run, close }
}

module.exports = { bounded, boundedWorker }
