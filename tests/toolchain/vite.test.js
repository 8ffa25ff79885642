const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { open } = require('../../test-support/browser')
const { IN_TEMPLATES, ON_27, WITH_TYPESCRIPT } = require('./support/faults')
const {
  assertBuildIsMapped,
  assertBuildWarns,
  assertOnlyMapsChange,
  assertOptionsApply,
  assertOverlayWarns,
  assertServerIsMapped,
  buildScripts,
  whileServing,
  withMappedFaults,
} = require('./support/plugin')
const { Project } = require('../../test-support/project')
const { buildAndClick, clickThrough } = require('./support/shop')
const { assertByReference } = require('../../test-support/who-compiled')
const {
  assertErrorsAreLocated,
  assertLossesStop,
  assertSameCode,
  optimized,
  switchOver,
  useBrowser,
  withTypeScript,
} = require('./support/suite')

const browser = useBrowser()
const SERVE = 'vite --host 127.0.0.1'

describe('Vite', () => {
  const project = Project.example('vite')
  const build = (assertCompiler) => buildAndClick(browser(), project, assertCompiler, 'vite build')

  async function withDevServer(action) {
    const server = project.start(SERVE)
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

  it('stops a build that would lose markup', () =>
    assertLossesStop(project, async () => (await project.fail('vite build')).output))

  it("shows a template error at its line in the dev server's overlay", () =>
    assertErrorsAreLocated(project, () =>
      withDevServer(async (url) => {
        const { page } = await open(browser(), url)
        return page.textContent('vite-error-overlay .message-body').finally(() => page.close())
      }),
    ))

  describe('with the plugin', () => {
    const parts = WITH_TYPESCRIPT

    it('maps a minified build', () => assertOnlyMapsChange(browser(), project, parts, 'vite build --sourcemap'))

    it('maps a build with blocks', () =>
      withMappedFaults(project, parts, { optimize: 'blocks' }, async () => {
        assert.match(await buildScripts(project, 'vite build --sourcemap'), /\.block\(/)
        await assertBuildIsMapped(browser(), project, parts)
      }))

    // Rollup refuses two texts under one name.
    it('maps a build in which another plugin has changed a script in TypeScript', () => {
      const other = `{ name: 'other', transform: (code, id) =>
        id.endsWith('Typed.vue') ? { code: code.replace('esbuild', 'Esbuild'), map: null } : undefined }`
      return project.withEdit('vite.config.mjs', 'plugins: [', `plugins: [${other}, `, () =>
        withMappedFaults(project, parts, {}, async () => {
          assert.match(await buildScripts(project, 'vite build --sourcemap'), /Esbuild renames/)
          await assertBuildIsMapped(browser(), project, parts)
        }),
      )
    })

    it('maps what it serves, with blocks, and hot updates keep state', () =>
      assertServerIsMapped(browser(), project, { parts, options: { optimize: 'blocks' }, command: SERVE }))

    it('takes options', () => assertOptionsApply(project, 'vite build'))

    it('shows warnings in a build', () => assertBuildWarns(project, ON_27, 'vite build'))

    it("shows warnings in the dev server's overlay", () =>
      assertOverlayWarns(browser(), project, { parts, command: SERVE }, (page) => page.locator('vite-error-overlay')))

    it('keeps in the overlay only the warnings of components that the page has', () =>
      whileServing(browser(), project, { parts, command: SERVE, options: { warnings: true } }, ({ page }) =>
        project.withEdit('src/faults/Windows.vue', '{{ fault }}', '{{ faults }}', async () => {
          const warning = page.locator('vite-error-overlay').getByText('[undefined-name]')
          await warning.waitFor()
          await project.withEdit('src/faults/parts.js', './Windows.vue', './Functional.vue', async () => {
            await warning.waitFor({ state: 'detached' })
            await page.reload()
            await project.withEdit('src/App.vue', '{{ count }}', '{{ counts }}', async () => {
              assert.deepEqual((await warning.textContent()).match(/\w+\.vue(?=:)/g), ['App.vue'])
            })
          })
        }),
      ))
  })
})

// This plugin calls `compile` itself, and takes `parse` and `compileStyle` from @vue/component-compiler-utils.
describe('Vite with vite-plugin-vue2, on Vue 2.6', () => {
  const project = Project.example('vite-vue2.6')
  const build = (assertCompiler) => buildAndClick(browser(), project, assertCompiler, 'vite build')
  let expected
  switchOver(project, async () => (expected = await build(assertByReference)))

  it('builds', async () => assert.deepEqual(await build(assertSameCode), expected))

  // This plugin's own map of a script is a line off.
  it('maps the templates of a minified build, with the plugin', () =>
    assertOnlyMapsChange(browser(), project, IN_TEMPLATES, 'vite build --sourcemap'))

  it('maps the templates that it serves, with the plugin, and hot updates keep state', () =>
    assertServerIsMapped(browser(), project, { parts: IN_TEMPLATES, command: SERVE }))
})
