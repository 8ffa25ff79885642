// The command against the reference. crates/cli/tests has the rest of its behaviour.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const reference = require('vue-template-compiler')
const { vuepeg } = require('../support/command')
const { uncorrected } = require('../support/corrections')
const corpus = require('../../test-support/corpus')

for (const whitespace of ['preserve', 'condense']) {
  test(`the corpus's directory compiles to the reference's code with --whitespace ${whitespace}`, () => {
    const components = corpus.components()
    const { stdout, status } = vuepeg(['compile', corpus.DIRECTORY, '--format', 'json', '--whitespace', whitespace])
    const lines = stdout.trimEnd().split('\n').map((line) => JSON.parse(line))
    const byFile = new Map(lines.map((line) => [line.file, line]))
    assert.equal(lines.length, components.length)
    const inline = uncorrected(components.filter(({ template }) => template !== undefined))
    assert.equal(inline.length, 1106)
    for (const { file, template } of inline) {
      const { render, staticRenderFns } = reference.compile(template, { whitespace })
      assert.deepEqual(byFile.get(file), { file, render, staticRenderFns, errors: [], tips: [] })
    }
    assert.equal(status, 0)
  })
}

test('the npm command passes on standard input and the exit status', () => {
  const { stdout, status } = vuepeg(['check', '-'], { input: '<p>' })
  assert.match(stdout, /unclosed-tag/)
  assert.equal(status, 1)
  assert.equal(vuepeg(['check']).status, 2)
})
