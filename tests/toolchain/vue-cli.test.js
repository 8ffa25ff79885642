const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { Project } = require('./support/project')
const { buildAndClick } = require('./support/shop')
const {
  assertByReference,
  assertErrorsAreLocated,
  assertSameCode,
  optimized,
  switchOver,
  useBrowser,
  withTypeScript,
} = require('./support/suite')

const browser = useBrowser()

describe('Vue CLI 5', () => {
  const project = Project.example('vue-cli')
  const build = (assertCompiler) => buildAndClick(browser(), project, assertCompiler, 'vue-cli-service build')
  let expected
  switchOver(project, async () => (expected = await build(assertByReference)))

  it('builds', async () => assert.deepEqual(await build(assertSameCode), expected))

  it('builds with blocks', async () => assert.deepEqual(await optimized(project, build), expected))

  it('builds TypeScript in a template', async () => assert.deepEqual(await withTypeScript(project, build), expected))

  it('shows a template error at its line', () =>
    assertErrorsAreLocated(
      project,
      async () => (await project.fail('vue-cli-service build --mode development')).output,
    ))
})
