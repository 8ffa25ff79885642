const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { listen } = require('../support/browser')
const { Project } = require('./support/project')
const { clickThrough } = require('./support/shop')
const {
  assertByReference,
  assertErrorsAreLocated,
  assertSameCode,
  optimized,
  switchOver,
  useBrowser,
} = require('./support/suite')

const browser = useBrowser()

async function freePort() {
  const server = await listen()
  await server.close()
  return new URL(server.url).port
}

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
})
