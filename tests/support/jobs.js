// Runs commands side by side, each as soon as what it needs is done.
const { spawn } = require('node:child_process')
const { ROOT } = require('./command')

/**
 * @typedef {object} Job
 * @property {string} title
 * @property {string[]} line The program and its arguments.
 * @property {object} [env] Changes to the environment.
 * @property {Job[]} [needs] These must pass first.
 * @property {string} [lock] Jobs with the same lock take turns.
 *
 * @typedef {{ verdict: 'passed' | 'FAILED' | 'NOT RUN', output: string }} Result
 */

/** The output is printed in one piece at the end, unless the job runs alone. */
function run({ title, line: [program, ...args], env }, isAlone, print) {
  print(`── ${title}\n`)
  const started = Date.now()
  const child = spawn(program, args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  function collect(text) {
    output += text
    if (isAlone) print(text)
  }
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', collect)
  child.on('error', (error) => collect(`${error.message}\n`))
  return new Promise((resolve) => {
    child.on('close', (status, signal) => {
      if (signal) collect(`It was stopped by ${signal}.\n`)
      const verdict = status === 0 ? 'passed' : 'FAILED'
      print(`${isAlone ? '' : output}── ${verdict} in ${Math.round((Date.now() - started) / 1000)} s: ${title}\n\n`)
      resolve({ verdict, output })
    })
  })
}

/**
 * Runs at most `slots` jobs at once, the earlier ones in the list first. The list includes all that they need.
 * @returns {Promise<Map<Job, Result>>}
 */
async function runJobs(jobs, slots, print = (text) => process.stdout.write(text)) {
  const [results, running] = [new Map(), new Map()]
  const hasPassed = (job) => results.get(job)?.verdict === 'passed'
  const isWaiting = (job) => !results.has(job) && !running.has(job)
  for (;;) {
    const starting = []
    for (const job of jobs.filter(isWaiting)) {
      const busy = [...running.keys(), ...starting]
      const isLocked = job.lock && busy.some(({ lock }) => lock === job.lock)
      if (busy.length < slots && !isLocked && (job.needs ?? []).every(hasPassed)) starting.push(job)
    }
    const count = running.size + starting.length
    if (count === 0) break
    for (const job of starting) running.set(job, run(job, count === 1, print).then((result) => [job, result]))
    const [job, result] = await Promise.race(running.values())
    running.delete(job)
    results.set(job, result)
  }
  for (const job of jobs.filter(isWaiting)) results.set(job, { verdict: 'NOT RUN', output: '' })
  return results
}

module.exports = { runJobs }
