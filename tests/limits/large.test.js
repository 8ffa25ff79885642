// Large and awkward inputs neither crash nor hang. `npm run bench -- shapes` measures how their time grows.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const shapes = require('./shapes')

for (const { name, make, tasks } of shapes) {
  test(`${name}: 300 KB gives a result, and few diagnostics`, () => {
    const source = make(3e5)
    for (const [task, run] of Object.entries(tasks)) {
      const { errors, tips = [], warnings = [] } = run(source)
      // Tools expect `parseComponent` to list every unclosed tag, as Vue's does.
      const most = task === 'split' ? source.length : 100
      assert.ok(Math.max(errors.length, tips.length, warnings.length) <= most, task)
    }
  })
}
