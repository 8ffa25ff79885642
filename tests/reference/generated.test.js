const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compile } = require('vuepeg')
const { differences, withRangesByTurns } = require('../support/differences')
const { generate, samples, shrink } = require('../support/generator')

for (const kind of ['valid', 'odd', 'mutated', 'soup']) {
  test(`${kind} templates give the reference's code, server code, tree and verdict`, () => {
    for (const sample of samples(2000, { kinds: [kind] })) {
      const asked = withRangesByTurns(sample)
      if (differences(asked).length === 0) continue
      const smallest = shrink(asked, (candidate) => differences(candidate).length > 0)
      assert.fail(JSON.stringify({ ...smallest, differences: differences(smallest) }, null, 2))
    }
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
