const assert = require('node:assert/strict')
const { test } = require('node:test')
const { templates } = require('../support/corpus')
const { differences } = require('../support/differences')

const corpus = templates()

for (const options of [{ whitespace: 'preserve' }, { whitespace: 'condense', outputSourceRange: true }]) {
  test(`real templates give the reference's code, server code and tree with ${JSON.stringify(options)}`, () => {
    assert.equal(corpus.length, 1107)
    for (const { name, template } of corpus) {
      assert.deepEqual(differences({ template, options }).map((difference) => ({ name, ...difference })), [])
    }
  })
}
