const assert = require('node:assert/strict')
const { test } = require('node:test')
const { table } = require('../benches/table')

const results = (result) => new Map([['grammar/wide', { bytes: 1e6, seconds: 0.01, ...result }]])
const compare = (before, after) => table('abc1234', results(before), results(after))

test('5% more instructions is slower, whatever the clock says', () => {
  const printed = compare({ instructions: 1e8 }, { instructions: 1.05e8, seconds: 0.008 })
  assert.match(printed, /^Against abc1234: 1 slower, 0 faster\./)
  assert.ok(printed.includes('| grammar/wide | 100.0 → 125.0 | -20.0% | 100.00 → 105.00 | +5.0% | **slower** |'))
})

test('equal instructions per byte are no change, whatever the clock says', () => {
  assert.match(compare({ instructions: 1e8 }, { instructions: 2e8, bytes: 2e6, seconds: 1 }), /no change/)
})

test('without instruction counts, only a large change in time has a verdict', () => {
  assert.match(compare({}, { seconds: 0.0105 }), /no change[^]*Install valgrind/)
  assert.match(compare({}, { seconds: 0.005 }), /0 slower, 1 faster/)
})

test('a benchmark that the revision lacks is marked as new', () => {
  assert.match(table('abc1234', new Map(), results({ instructions: 1e8 })), /\| 100\.00 \| {2}\| new \|/)
})
