// Large and awkward inputs neither crash nor hang. `npm run bench -- shapes` measures how their time grows.
const assert = require('node:assert/strict')
const { after, test } = require('node:test')
const { bounded, boundedWorker } = require('../support/bounded')
const shapes = require('../../test-support/shapes')

// At this size these are past a limit. Any other that is refused would no longer test what it is there for.
const REFUSED = [
  ...['deep-elements', 'deep-v-if', 'stray-end-tags-under-open-stack', 'else-if-chain', 'attributes-and-branches'],
  ...['deep-parentheses', 'deep-arrows', 'deep-not', 'deep-template-literals', 'long-sum', 'long-filter-chain'],
  ...['v-for-keywords', 'model-brackets', 'handler-brackets', 'closers', 'false-pipes'],
  ...['nested-type-arguments', 'nested-defaults', 'nested-pattern-defaults', 'named-groups', 'private-names'],
]

/** Runs in another process. */
function runTasks(name) {
  const { make, tasks, isCode } = require('./test-support/shapes').find((shape) => shape.name === name)
  const source = make(2e5)
  // These two parse all the code, which takes a debug build long. The benchmark runs them on every shape.
  const wanted = Object.entries(tasks).filter(([task]) => isCode || !['typescript', 'lowered'].includes(task))
  return wanted.map(([task, run]) => {
    const { errors, tips = [], warnings = [] } = run(source)
    const count = Math.max(errors.length, tips.length, warnings.length)
    return { task, count, limits: errors.map(({ code }) => code).filter((code) => /\btoo-/.test(code)) }
  })
}

const worker = boundedWorker(runTasks)
after(worker.close)

for (const { name, make } of shapes) {
  test(`${name}: 200 KB gives a result, and few diagnostics`, async () => {
    for (const { task, count, limits } of await worker.run(name)) {
      // Tools expect `parseComponent` to list every unclosed tag, as Vue's does.
      assert.ok(count <= (task === 'split' ? make(2e5).split('<br>').length - 1 : 0) + 100, task)
      if (task === 'check') assert.equal(limits.length > 0, REFUSED.includes(name), `refused by [${limits}]`)
    }
  })
}

test('a stall fails', async () => {
  const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
  assert.throws(() => bounded(stall, null, { seconds: 0.5 }), /no result after 0.5 s/)
  await assert.rejects(boundedWorker(stall, { seconds: 0.5 }).run(null), /no result after 0.5 s/)
})

test('a crash fails, and spoils no later input', async (t) => {
  const { run, close } = boundedWorker((status) => (status ? process.exit(status) : 'alive'))
  t.after(close)
  await assert.rejects(run(3), /ended with 3/)
  assert.equal(await run(0), 'alive')
})
