// Runs code where a hang can be stopped. In the test's own process, no timer fires until the addon returns.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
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

module.exports = { bounded }
