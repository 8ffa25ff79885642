const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const yaml = require('yaml')
const { ROOT } = require('./support/command')
const { filesByGroup } = require('./support/groups')

test('a test file needs exactly one group, and a group needs a file', () => {
  const files = ['tests/a.test.js', 'tests/b/c/d.test.js']
  assert.deepEqual(filesByGroup(files, { one: ['.'], two: ['b'] }), { one: [files[0]], two: [files[1]] })
  assert.throws(() => filesByGroup(files, { one: ['.'] }), /d\.test\.js is in 0 groups/)
  assert.throws(() => filesByGroup(files, { one: ['.', 'b'], two: ['b'] }), /d\.test\.js is in 2 groups/)
  assert.throws(() => filesByGroup(files, { one: ['.', 'b'], two: ['c'] }), /two has no test files/)
})

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8')

/** `runs` has the arguments of each `npm test`. A run with a flag is an extra. */
function assertEachGroupRunsOnce(runs) {
  const groups = runs.filter((names) => !names.includes('--')).flatMap((names) => names.split(' '))
  assert.deepEqual(groups.sort(), ['rust', 'lint', 'old-node', 'workflows', ...Object.keys(filesByGroup())].sort())
}

test('.ci/run runs every group', () => {
  const lines = read('.ci/run').matchAll(/^npm test(?: -- (.*))?$/gm)
  assertEachGroupRunsOnce(Array.from(lines, ([, names = 'rust node wasm']) => names))
})

test("GitHub's jobs run every group", () => {
  const { strategy, steps } = yaml.parse(read('.github/workflows/ci.yml')).jobs.test
  assert.deepEqual(steps.at(-1), { run: 'npm test -- ${{ matrix.groups }}' })
  assertEachGroupRunsOnce([...strategy.matrix.groups, ...strategy.matrix.include.map(({ groups }) => groups)])
})
