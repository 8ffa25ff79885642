const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compile } = require('vuepeg')
const { differences, unexcused, withRangesByTurns } = require('../support/differences')
const { generate, samples, shrink } = require('../support/generator')

// The most samples of 2,000 that may need each excuse. A corrected one is compared no further, so that bound is what
// keeps the reference's reach.
const EXCUSED = {
  valid: { corrected: 250, 'empty template': 25, 'not JSON': 5 },
  odd: {
    ...{ corrected: 280, 'lost markup': 10, 'unwritten correction': 5, 'empty template': 20, 'not JSON': 5 },
    ...{ 'inline template': 5, 'false alarm': 5, 'unclosed tag': 90 },
  },
  mutated: {
    ...{ corrected: 220, 'lost markup': 130, 'unwritten correction': 5, 'empty template': 15 },
    ...{ 'inline template': 5, 'false alarm': 5, 'unclosed tag': 170 },
  },
  soup: { corrected: 30, 'lost markup': 90, 'unclosed tag': 230 },
}

for (const [kind, most] of Object.entries(EXCUSED)) {
  test(`${kind} templates give the reference's code, server code, tree and verdict, or a correction`, () => {
    const counts = {}
    for (const sample of samples(2000, { kinds: [kind] })) {
      const asked = withRangesByTurns(sample)
      const excuses = new Set(differences(asked).map(({ excuse }) => excuse))
      if (excuses.has(undefined)) {
        const smallest = shrink(asked, (candidate) => unexcused(candidate).length > 0)
        assert.fail(JSON.stringify({ ...smallest, differences: unexcused(smallest) }, null, 2))
      }
      for (const excuse of excuses) counts[excuse] = (counts[excuse] ?? 0) + 1
    }
    assert.deepEqual(Object.entries(counts).filter(([excuse, count]) => count > (most[excuse] ?? 0)), [])
  })
}

test('valid samples have no errors, and each other kind has some with and some without', () => {
  const broken = (kind) =>
    [...samples(200, { kinds: [kind] })].filter(({ template, options }) => compile(template, options).errors.length)
  assert.deepEqual(broken('valid'), [])
  for (const kind of ['odd', 'mutated', 'soup']) assert.ok(Math.abs(broken(kind).length - 100) < 80, kind)
})

test('a seed always gives the same sample', () => {
  assert.deepEqual([...samples(3, { from: 5 })][2], generate(7))
})

test('shrinking keeps only what the failure needs', () => {
  const sample = { template: '<div id="a"><b v-pre>😀</b></div>', options: { comments: true, optimize: false } }
  const smallest = shrink(sample, ({ template, options }) => /v-pre.*😀/.test(template) && options.comments)
  assert.deepEqual(smallest, { template: 'v-pre😀', options: { comments: true } })
})
