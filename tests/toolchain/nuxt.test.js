const assert = require('node:assert/strict')
const { isBuiltin } = require('node:module')
const { describe, it } = require('node:test')
const { IN_TEMPLATES } = require('./support/faults')
const { assertBuildIsMapped, freePort, withMappedFaults } = require('./support/plugin')
const { Project } = require('../../test-support/project')
const { clickThrough } = require('./support/shop')
const { assertByReference } = require('../../test-support/who-compiled')
const {
  assertErrorsAreLocated,
  assertLossesStop,
  assertSameCode,
  optimized,
  switchOver,
  useBrowser,
} = require('./support/suite')

const browser = useBrowser()

describe('Nuxt 2', () => {
  const project = Project.example('nuxt')
  async function build(assertCompiler) {
    assertCompiler(await project.run('nuxt build'), project.components('src', 'pages'))
    const url = new URL(`http://127.0.0.1:${await freePort()}/`)
    const server = project.start(`nuxt start --hostname ${url.hostname} --port ${url.port}`)
    try {
      // Nuxt prints no address where `CI` is set.
      const [html] = (await server.served(url)).match(/<main.*Closed on Sundays\./s)
      const seen = await clickThrough(browser(), url.href, (page) =>
        page.getByRole('heading', { name: 'Notices' }).waitFor(),
      )
      assert.deepEqual(server.report().byReference, [])
      return { html, seen }
    } finally {
      await server.stop()
    }
  }
  let expected
  switchOver(project, async () => (expected = await build(assertByReference)))

  it('builds a site that is served and hydrated', async () => assert.deepEqual(await build(assertSameCode), expected))

  it('builds with blocks', async () => assert.deepEqual(await optimized(project, build), expected))

  it('shows a template error at its line', () =>
    assertErrorsAreLocated(project, async () => (await project.fail('nuxt build')).output))

  it('stops a build that would lose markup', () =>
    assertLossesStop(project, async () => (await project.fail('nuxt build')).output))

  // @nuxt/components drops the maps of scripts.
  it('maps the templates of a build, with the plugin', () =>
    project.withEdit('nuxt.config.js', ' loaders:', " extend(config) { config.devtool = 'source-map' }, loaders:", () =>
      withMappedFaults(project, IN_TEMPLATES, { warnings: true }, async () => {
        assert.doesNotMatch((await project.run('nuxt generate')).output, /\.vue:\d+:\d+: /)
        await assertBuildIsMapped(browser(), project, IN_TEMPLATES)
      }),
    ))

  it('has the plugin where the `require` of Nuxt 2.14 finds it, and need not parse it', () => {
    const file = 'node_modules/vuepeg/webpack.js'
    const onlyBuiltIns = (name) => (isBuiltin(name) ? require(name) : assert.fail(`it requires ${name}`))
    const loaded = {}
    new Function('module', 'require', '__filename', project.read(file))(loaded, onlyBuiltIns, project.path(file))
    assert.throws(() => loaded.exports().apply({}), /for webpack 4 and 5/)
  })
})
