// What every set-up's tests have in common.
const assert = require('node:assert/strict')
const { after, before } = require('node:test')
const { launch } = require('../../support/browser')

/** A browser for the tests of this file. */
function useBrowser() {
  const shared = {}
  before(async () => (shared.browser = await launch()))
  after(() => shared.browser?.close())
  return () => shared.browser
}

/**
 * Installs `project`, lets `record` note how it behaves on the reference, then switches it to vuepeg in place,
 * with whatever caches the tools have left, as a team would.
 */
function switchOver(project, edit, record) {
  before(async () => {
    await project.install()
    await record()
    await project.migrate(edit)
  })
  after(() => project.remove())
}

/** Also shows that the spy would notice the reference. */
function assertByReference({ byVuepeg, byReference }, files) {
  assert.deepEqual(byVuepeg, [])
  assert.ok(byReference >= files.length, `the reference compiled ${byReference} of ${files.length} templates`)
}

function assertByVuepeg({ byVuepeg, byReference }, files) {
  assert.ok(files.length > 0)
  assert.deepEqual(
    files.filter((file) => !byVuepeg.includes(file)),
    [],
    'templates that vuepeg did not compile',
  )
  assert.equal(byReference, 0, 'templates that the reference compiled')
}

/** Runs `action` with both optimizations on. It is given the check to use in place of `assertByVuepeg`. */
const optimized = (project, action) =>
  project.withCompilerOptions({ optimize: 'blocks', skipUnchangedChildren: true }, () =>
    action((report, files) => {
      assertByVuepeg(report, files)
      assert.ok(report.usingRuntime >= files.length / 2, `only ${report.usingRuntime} templates were optimized`)
    }),
  )

/** Breaks two templates in turn, one that follows a script and one in pug. `run` gives the tool's output. */
async function assertErrorsAreLocated(project, run) {
  const faults = [
    ['src/App.vue', ':cents="product.cents"', ':cents="product cents"'],
    ['src/components/ShopFooter.vue', ':key="day"', ':key="day day"'],
  ]
  for (const [file, right, wrong] of faults) {
    const lines = project.read(file).split('\n')
    const line = lines.findIndex((text) => text.includes(right))
    const output = await project.withEdit(file, right, wrong, run)
    const [, shownLine, shownColumn] = output.match(new RegExp(`${file}:(\\d+):(\\d+): `)) ?? assert.fail(output)
    assert.equal(Number(shownLine), line + 1, output)
    const intoAttribute = shownColumn - 1 - lines[line].indexOf(right)
    assert.ok(intoAttribute >= 0 && intoAttribute < wrong.length, output)
    // Where the tool draws a code frame, its numbers are the file's too.
    for (const [, number] of output.matchAll(new RegExp(`(\\d+) *\\|.*${wrong}`, 'g'))) {
      assert.equal(Number(number), line + 1, output)
    }
  }
}

module.exports = { assertByReference, assertByVuepeg, assertErrorsAreLocated, optimized, switchOver, useBrowser }
