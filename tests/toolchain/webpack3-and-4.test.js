const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { ON_26 } = require('./support/faults')
const { withPlugin } = require('../../test-support/with-plugin')
const { assertBuildWarns, assertOnlyMapsChange } = require('./support/plugin')
const { Project } = require('../../test-support/project')
const { buildAndClick } = require('./support/shop')
const { assertByReference } = require('../../test-support/who-compiled')
const { assertErrorsAreLocated, assertSameCode, optimized, switchOver, useBrowser } = require('./support/suite')
const { assertOptionalChainsWork } = require('./support/webpack')

const browser = useBrowser()

// Until 2.6.13, Vue took a slot's fallback content in another form.
describe('webpack 4 on Vue 2.6.12', () => {
  const project = Project.example('webpack4')
  const command = 'webpack --mode development'
  const env = { NODE_OPTIONS: '--openssl-legacy-provider' }
  const build = (check) => buildAndClick(browser(), project, check, command, { env })
  let expected
  switchOver(project, async () => (expected = await build(assertByReference)))

  it('builds', async () => assert.deepEqual(await build(assertSameCode), expected))

  it('builds with blocks', async () => assert.deepEqual(await optimized(project, build), expected))

  it('takes `?.` and `??`, which webpack 4 cannot parse', () =>
    assertOptionalChainsWork(browser, project, command, env))

  it('shows a template error at its line', () =>
    assertErrorsAreLocated(project, async () => (await project.fail(command, env)).output))

  describe('with the plugin', () => {
    it('maps a minified build', () =>
      assertOnlyMapsChange(browser(), project, ON_26, 'webpack --mode production --devtool source-map', { env }))

    it('shows warnings', () => assertBuildWarns(project, ON_26, command, env))

    it('shows a template error at its line', () =>
      withPlugin(project, {}, () =>
        assertErrorsAreLocated(project, async () => (await project.fail(`${command} -d`, env)).output),
      ))

    it('refuses a vue-loader that it does not know', () =>
      withPlugin(project, {}, () =>
        project.withEdit('node_modules/vue-loader/package.json', '15.9.8', '15.12.0', async () => {
          const { output } = await project.fail(`${command} -d`, env)
          assert.equal(output.match(/vuepeg: .*the build uses vue-loader 15\.12\.0/g)?.length, 1, output)
          assert.doesNotMatch(output, /^ +at /m)
        }),
      ))
  })
})

// These loaders call `compile` themselves, with hooks for asset URLs, and then remove `with` in their own way.
describe('webpack 3', () => {
  const project = Project.example('webpack3')
  const COMMANDS = { 13: 'webpack', 14: 'webpack --env.loader vue-loader-14' }
  const expected = {}
  switchOver(project, async () => {
    for (const [major, command] of Object.entries(COMMANDS)) {
      expected[major] = await buildAndClick(browser(), project, assertByReference, command)
    }
  })

  for (const [major, command] of Object.entries(COMMANDS)) {
    it(`builds with vue-loader ${major}`, async () => {
      assert.deepEqual(await buildAndClick(browser(), project, assertSameCode, command), expected[major])
    })
  }
})
