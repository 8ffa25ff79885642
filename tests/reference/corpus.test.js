const assert = require('node:assert/strict')
const { test } = require('node:test')
const { templates } = require('../../test-support/corpus')
const { correctionsOf } = require('../support/corrections')
const { differences } = require('../support/differences')

const corpus = templates()

// Each place has been read in its component. Only the first is in client code too.
const CORRECTED = {
  'assignment-target-misread': 1,
  'server-attribute-unescaped': 1,
  'server-branch-after-v-html': 1,
  'server-drops-binding': 2,
  'server-v-show-erases-display': 9,
}

for (const options of [{ whitespace: 'preserve' }, { whitespace: 'condense', outputSourceRange: true }]) {
  test(`real templates differ from the reference's only by their corrections with ${JSON.stringify(options)}`, () => {
    assert.equal(corpus.length, 1107)
    const counts = {}
    for (const { name, template } of corpus) {
      const others = differences({ template, options }).filter(({ excuse }) => excuse !== 'corrected')
      assert.deepEqual(others.map((difference) => ({ name, ...difference })), [])
      for (const code of correctionsOf({ template, options }, true)) counts[code] = (counts[code] ?? 0) + 1
    }
    assert.deepEqual(counts, CORRECTED)
    assert.equal(corpus.flatMap(({ template }) => correctionsOf({ template, options })).length, 1)
  })
}
