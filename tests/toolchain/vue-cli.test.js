const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { ON_27 } = require('./support/faults')
const { assertOnlyMapsChange, assertOverlayWarns, assertServerIsMapped } = require('./support/plugin')
const { Project } = require('../../test-support/project')
const { buildAndClick } = require('./support/shop')
const { assertByReference } = require('../../test-support/who-compiled')
const {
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

  describe('with the plugin', () => {
    const serving = { parts: ON_27, command: 'vue-cli-service serve --host 127.0.0.1' }

    it('maps a build, through Babel and Terser', () =>
      assertOnlyMapsChange(browser(), project, ON_27, 'vue-cli-service build'))

    it("maps the dev server's lines, and hot updates keep state", () =>
      assertServerIsMapped(browser(), project, serving, 'line'))

    it("shows warnings in the dev server's overlay", () => {
      // This webpack has a warning of its own for each of vue-loader's styles.
      const settings = `devServer: { client: { overlay: true } },
        chainWebpack(config) { config.set('ignoreWarnings', [/style0/])`
      const overlay = (page) => page.frameLocator('#webpack-dev-server-client-overlay')
      return project.withEdit('vue.config.js', 'chainWebpack(config) {', settings, () =>
        assertOverlayWarns(browser(), project, serving, overlay),
      )
    })
  })
})
