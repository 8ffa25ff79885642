const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { open } = require('../support/browser')
const { Project } = require('./support/project')
const { buildAndClick, clickThrough } = require('./support/shop')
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

describe('Vite', () => {
  const project = Project.example('vite')
  const build = (assertCompiler) => buildAndClick(browser(), project, assertCompiler, 'vite build')

  async function withDevServer(action) {
    const server = project.start('vite --host 127.0.0.1')
    try {
      const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//)
      return await action(url, server)
    } finally {
      await server.stop()
    }
  }

  /** Clicks through, then edits two templates. The page must take both and keep its state. */
  const develop = (assertCompiler) =>
    withDevServer(async (url, server) => {
      const updated = []
      const seen = await clickThrough(browser(), url, async (page) => {
        await page.evaluate('notReloaded = true')
        const shows = async (text) => {
          await page.getByText(text).waitFor()
          updated.push(await page.innerText('footer'))
        }
        // No step waits for a file to be put back: Vite's watcher drops a second change that comes within 50 ms.
        await project.withEdit('src/components/ShopFooter.vue', '{{ day }}', '{{ day }} morning', async () => {
          await shows('Wed morning')
          await project.withEdit('src/App.vue', '>Corner shop<', '>Village shop<', async () => {
            await shows('Village shop')
            assert.ok(await page.evaluate('window.notReloaded'))
          })
        })
      })
      assertCompiler(server.report(), project.components('src'))
      return { seen, updated }
    })

  const expected = {}
  switchOver(project, async () => {
    expected.built = await build(assertByReference)
    expected.served = await develop(assertByReference)
  })

  it('builds', async () => assert.deepEqual(await build(assertSameCode), expected.built))

  it('serves, with hot template updates', async () => assert.deepEqual(await develop(assertSameCode), expected.served))

  it('builds with blocks', async () => assert.deepEqual(await optimized(project, build), expected.built))

  it('builds TypeScript in a template', async () =>
    assert.deepEqual(await withTypeScript(project, build), expected.built))

  it('serves with blocks, and hot updates', async () =>
    assert.deepEqual(await optimized(project, develop), expected.served))

  it('shows a template error at its line in a build', () =>
    assertErrorsAreLocated(project, async () => (await project.fail('vite build')).output))

  it("shows a template error at its line in the dev server's overlay", () =>
    assertErrorsAreLocated(project, () =>
      withDevServer(async (url) => {
        const { page } = await open(browser(), url)
        return page.textContent('vite-error-overlay .message-body').finally(() => page.close())
      }),
    ))
})

// This plugin calls `compile` itself, and takes `parse` and `compileStyle` from @vue/component-compiler-utils.
describe('Vite with vite-plugin-vue2, on Vue 2.6', () => {
  const project = Project.example('vite-vue2.6')
  const build = (assertCompiler) => buildAndClick(browser(), project, assertCompiler, 'vite build')
  let expected
  switchOver(project, async () => (expected = await build(assertByReference)))

  it('builds', async () => assert.deepEqual(await build(assertSameCode), expected))
})
