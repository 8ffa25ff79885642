const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { Project } = require('./support/project')
const { assertByReference, assertByVuepeg, assertErrorsAreLocated, optimized, switchOver } = require('./support/suite')

describe('jest', () => {
  const project = Project.example('jest')
  const jest = 'jest --cacheDirectory .jest-cache'
  // The reference's run writes the snapshots, and `--ci` holds vuepeg's to them.
  switchOver(project, 'npm, Vue 2.7', async () => {
    assertByReference(await project.run(`${jest} --ci=false`), project.components('src'))
    assert.match(project.read('tests/__snapshots__/shop.spec.js.snap'), /Rye bread/)
    await project.run(`${jest} --clearCache`)
  })

  async function passes(flags, assertCompiler = assertByVuepeg) {
    const result = await project.run(`${jest} --ci ${flags}`)
    assertCompiler(result, project.components('src'))
    assert.match(result.output, /Tests: +3 passed, 3 total\nSnapshots: +2 passed, 2 total/)
  }

  it('passes the same tests and snapshots', async () => {
    await passes('')
    // The spy can't see into jest's sandbox, where test utilities compile slots. Only vuepeg is there to be found.
    const installed = JSON.parse((await project.run('npm query "#vue-template-compiler"')).output)
    assert.deepEqual(
      installed.map(({ name }) => name),
      ['@vuepeg/vue-template-compiler'],
    )
  })

  it('passes them with blocks', () => optimized(project, (check) => passes('', check)))

  it('counts coverage at the lines of the template', async () => {
    await passes('--coverage --coverageReporters json')
    const coverage = JSON.parse(project.read('coverage/coverage-final.json'))
    const { statementMap, s: runs } = coverage[project.path('src/App.vue')]
    const lines = project.read('src/App.vue').split('\n')
    const runsOf = (code) => {
      const line = lines.findIndex((text) => text.includes(code))
      const column = lines[line].indexOf(code)
      const [id] =
        Object.entries(statementMap).find(([, { start }]) => start.line === line + 1 && start.column === column) ?? []
      return runs[id]
    }
    assert.equal(runsOf('add(product)"'), 2)
    assert.equal(runsOf("search = ''"), 0)
  })

  it('shows a template error at its line', () =>
    assertErrorsAreLocated(project, async () => (await project.fail(jest)).output))
})
