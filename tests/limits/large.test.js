// At this size, work that grows quadratically would never end. `npm run bench -- shapes` measures the growth.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const shapes = require('./shapes')

for (const { name, make, tasks } of shapes) {
  test(`${name}: half a megabyte gives a result, and few diagnostics`, () => {
    const source = make(5e5)
    for (const [task, run] of Object.entries(tasks)) {
      const { errors, tips = [], warnings = [] } = run(source)
      // Tools expect `parseComponent` to list every unclosed tag, as Vue's does.
      const most = task === 'split' ? source.length : 100
      assert.ok(Math.max(errors.length, tips.length, warnings.length) <= most, task)
    }
  })
}
