const assert = require('node:assert/strict')
const { test } = require('node:test')
const { runJobs } = require('./support/jobs')

const job = (title, fields, script = '') => ({ title, line: [process.execPath, '--eval', script], ...fields })

/** Such as `a b end end`, for two jobs that overlap. */
async function timeline(jobs, slots) {
  const events = []
  await runJobs(jobs, slots, (text) => events.push(text.match(/^── (\w)\n/)?.[1] ?? 'end'))
  return events.join(' ')
}

test('jobs overlap as far as the slots, their needs and their locks allow', async () => {
  const [a, b] = [job('a'), job('b')]
  assert.equal(await timeline([a, b], 2), 'a b end end')
  assert.equal(await timeline([a, b], 1), 'a end b end')
  assert.equal(await timeline([job('c', { needs: [a] }), a], 2), 'a end c end')
  assert.equal(await timeline([job('c', { lock: 'cargo' }), job('d', { lock: 'cargo' })], 2), 'c end d end')
})

test('a failure keeps its output, and stops only the jobs that need it', async () => {
  const failing = job('a', {}, 'console.error("the reason"); process.exit(3)')
  const jobs = [failing, job('b', { needs: [failing] }), job('c'), job('d', { line: ['no-such-program'] })]
  const results = await runJobs(jobs, 2, () => {})
  assert.deepEqual(jobs.map((it) => results.get(it).verdict), ['FAILED', 'NOT RUN', 'passed', 'FAILED'])
  assert.equal(results.get(failing).output, 'the reason\n')
})
