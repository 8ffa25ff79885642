const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { ON_27 } = require('./support/faults')
const { withPlugin } = require('../../test-support/with-plugin')
const {
  assertBuildIsMapped,
  assertBuildWarns,
  assertOptionsApply,
  assertServerIsMapped,
  withMappedFaults,
} = require('./support/plugin')
const { Project } = require('../../test-support/project')
const { buildAndClick } = require('./support/shop')
const { assertByReference } = require('../../test-support/who-compiled')
const { assertErrorsAreLocated, assertSameCode, switchOver, useBrowser } = require('./support/suite')
const { assertWatcherWarns } = require('./support/watcher')

const browser = useBrowser()
const RSPACK = 'rspack build --mode development'
const RSBUILD = 'rsbuild build'

// Rsbuild 1 brings Rspack 1, and the command `rspack` is that of Rspack 2.
describe('Rspack and Rsbuild', () => {
  const project = Project.example('rspack')
  const build = (assertCompiler) => buildAndClick(browser(), project, assertCompiler, RSBUILD)
  let expected
  switchOver(project, async () => (expected = await build(assertByReference)))

  describe('Rsbuild, with the plugin', () => {
    it('builds', async () => assert.deepEqual(await withPlugin(project, {}, () => build(assertSameCode)), expected))

    it('maps a minified build, through swc', () =>
      withMappedFaults(project, ON_27, {}, async () => {
        await project.run(RSBUILD)
        await assertBuildIsMapped(browser(), project, ON_27)
      }))

    it("maps the dev server's lines, also after hot updates", () => {
      // With source maps, Rspack loses a component's state on a hot update, with or without the plugin.
      const serving = { parts: ON_27, command: 'rsbuild dev --host 127.0.0.1', losesState: true }
      return assertServerIsMapped(browser(), project, serving, 'line')
    })

    it('shows warnings', () => assertBuildWarns(project, ON_27, RSBUILD))
  })

  describe('Rspack, with the plugin', () => {
    const withCache = (action) =>
      project.withEdit('rspack.config.mjs', 'devtool:', "cache: { type: 'persistent' }, devtool:", action)

    it('maps blocks from a warm cache, and compiles again for another vuepeg', () =>
      withCache(() =>
        withMappedFaults(project, ON_27, { optimize: 'blocks' }, async () => {
          const compiled = async () => (await project.run(RSPACK)).byVuepeg
          const cold = await compiled()
          assert.ok(cold.some(({ code }) => code.includes('vuepeg/runtime')))
          project.remove('dist')
          assert.deepEqual(await compiled(), [])
          await assertBuildIsMapped(browser(), project, ON_27)
          const standIn = 'node_modules/vue/node_modules/@vue/compiler-sfc/package.json'
          const manifest = 'node_modules/vuepeg/package.json'
          const again = await project.withEdit(manifest, '"version": "', '"version": "1', () =>
            project.withEdit(standIn, '"madeFor": "', '"madeFor": "1', compiled),
          )
          assert.equal(again.length, cold.length)
        }),
      ))

    it('takes options, and notices a change to them in spite of a cache', () =>
      withCache(() => assertOptionsApply(project, RSPACK)))

    it('shows a template error at its line', () =>
      withPlugin(project, {}, () => assertErrorsAreLocated(project, async () => (await project.fail(RSPACK)).output)))

    it('keeps the warnings up to date while it watches', () => assertWatcherWarns(project, `${RSPACK} --watch`))
  })
})
