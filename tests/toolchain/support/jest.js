// Runs the shop's tests in a project's own jest.
const assert = require('node:assert/strict')
const { assertByReference } = require('../../../test-support/who-compiled')
const { assertSameCode } = require('./suite')

/** `record` runs them on the reference, which writes the snapshots. `passes` holds vuepeg to those. */
function shopTests(project, command = 'jest') {
  const jest = `${command} --cacheDirectory .jest-cache`
  return {
    jest,
    async record() {
      assertByReference(await project.run(`${jest} --ci=false`), project.components('src'))
      assert.match(project.read('tests/__snapshots__/shop.spec.js.snap'), /Rye bread/)
      await project.run(`${jest} --clearCache`)
    },
    async passes(flags = '', assertCompiler = assertSameCode) {
      const result = await project.run(`${jest} --ci ${flags}`)
      assertCompiler(result, project.components('src'))
      assert.match(result.output, /Tests: +4 passed, 4 total\nSnapshots: +2 passed, 2 total/)
    },
  }
}

module.exports = { shopTests }
