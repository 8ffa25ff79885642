// Checks the spy's report of a build for which compiler did the work.
const assert = require('node:assert/strict')

/** Also shows that the spy would notice the reference. */
function assertByReference({ byVuepeg, byReference }, files) {
  assert.deepEqual(byVuepeg, [])
  assert.ok(byReference.length >= files.length, `the reference compiled ${byReference.length} of ${files.length}`)
}

function assertByVuepeg({ byVuepeg, byReference }, files) {
  assert.ok(files.length > 0)
  assert.equal(byReference.length, 0, 'templates that the reference compiled')
  const named = byVuepeg.flatMap(({ file }) => file ?? [])
  const missed = files.filter((file) => !named.includes(file))
  // Tools that call `compile` themselves don't name the file.
  if (named.length === 0) assert.ok(new Set(byVuepeg.map(({ input }) => input)).size >= files.length)
  else assert.deepEqual(missed, [], 'templates that vuepeg did not compile')
}

module.exports = { assertByReference, assertByVuepeg }
