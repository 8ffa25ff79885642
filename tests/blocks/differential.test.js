const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compareMany, openArena } = require('./support/differential')

test('random templates behave the same with and without the optimizer, and it does reuse', async (t) => {
  const arena = await openArena()
  t.after(arena.close)
  const totals = await compareMany(arena, 400)
  for (const [vue, { sessions, corrected, crashed, reusing, skipped }] of Object.entries(totals)) {
    assert.ok(sessions >= 380, `${vue}: only ${sessions} templates have no errors`)
    assert.ok(corrected <= 40, `${vue}: ${corrected} of ${sessions} sessions are not compared with the reference`)
    assert.ok(crashed <= 10, `${vue}: ${crashed} of ${sessions} sessions broke Vue's patch`)
    assert.ok(reusing > sessions / 2, `${vue}: only ${reusing} of ${sessions} sessions reused a vnode`)
    assert.ok(skipped > sessions, `${vue}: only ${skipped} renders were skipped`)
  }
})
