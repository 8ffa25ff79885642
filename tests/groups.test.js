const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT } = require('./support/command')
const { filesByGroup } = require('./support/groups')

test('a test file needs exactly one group, and a group needs a file', () => {
  const files = ['tests/a.test.js', 'tests/b/c/d.test.js']
  assert.deepEqual(filesByGroup(files, { one: ['.'], two: ['b'] }), { one: [files[0]], two: [files[1]] })
  assert.throws(() => filesByGroup(files, { one: ['.'] }), /d\.test\.js is in 0 groups/)
  assert.throws(() => filesByGroup(files, { one: ['.', 'b'], two: ['b'] }), /d\.test\.js is in 2 groups/)
  assert.throws(() => filesByGroup(files, { one: ['.', 'b'], two: ['c'] }), /two has no test files/)
})

for (const file of ['.ci/run', '.github/workflows/ci.yml']) {
  test(`${file} runs every group`, () => {
    const lines = fs.readFileSync(path.join(ROOT, file), 'utf8').matchAll(/^(?: *-? run: )?npm test(?: -- (.*))?$/gm)
    const run = Array.from(lines, ([, names = 'rust node wasm']) => names).filter((names) => !names.includes('--'))
    const all = ['rust', 'lint', 'old-node', 'workflows', ...Object.keys(filesByGroup())]
    assert.deepEqual(run.flatMap((names) => names.match(/[\w-]+/g)).sort(), all.sort())
  })
}
