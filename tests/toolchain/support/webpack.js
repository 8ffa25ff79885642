// The tests of webpack 5. Each Vue has a file of its own, so that they can run side by side.
const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { ON_26, ON_27 } = require('./faults')
const { assertBuildIsMapped, assertOnlyMapsChange, assertOptionsApply, withMappedFaults } = require('./plugin')
const { Project } = require('../../../test-support/project')
const { buildAndClick, clickThroughBuild } = require('./shop')
const { assertByReference, assertByVuepeg } = require('../../../test-support/who-compiled')
const {
  assertErrorsAreLocated,
  assertLossesStop,
  assertReplaced,
  assertSameCode,
  optimized,
  switchOver,
} = require('./suite')

const MODES = ['development', 'production']

/** Renders on the server, and hydrates with the development build, which warns of any mismatch. */
async function hydrate(browser, project, assertOnClient, assertOnServer = assertOnClient) {
  project.remove('dist')
  assertOnClient(await project.run('webpack --mode development'), project.components('src'))
  assertOnServer(await project.run('webpack --mode development --env server'), project.components('src'))
  assert.match(project.read('dist/server.js'), /_ssrNode/)
  assert.deepEqual((await project.run('node render.js')).byReference, [])
  const html = project.read('dist/index.html')
  assert.match(html, /data-server-rendered.*Rye bread/s)
  project.write('dist/index.html', html.replace('</body>', '<script>served = document.querySelector("h1")</script>$&'))
  const seen = await clickThroughBuild(browser(), project, async (page) => {
    assert.ok(await page.evaluate('served.isConnected'), 'the page was rendered again, not hydrated')
  })
  return { html, seen }
}

/** The reference can't build this on Vue 2.6, so the page is held against what the expressions mean. */
async function assertOptionalChainsWork(browser, project, command, env) {
  const modern = `<small :title="product.origin?.farm.toUpperCase?.() ?? 'unknown'">`
  await project.withEdit('src/components/ProductList.vue', '<small>', modern, () => project.run(command, env))
  await clickThroughBuild(browser(), project, async (page) => {
    const titles = await page.$$eval('small', (all) => all.map(({ title }) => title))
    assert.deepEqual(titles, ['MILL LANE', 'unknown', 'unknown', 'unknown'])
  })
}

function describeWebpack5(browser, vue, example) {
  describe(`webpack 5 on Vue ${vue}`, () => {
    const project = Project.example(example)
    const expected = {}
    switchOver(project, async () => {
      for (const mode of MODES)
        expected[mode] = await buildAndClick(browser(), project, assertByReference, `webpack --mode ${mode}`)
      expected.hydrated = await hydrate(browser, project, assertByReference)
    })
    const build = (flags, check = assertSameCode) => buildAndClick(browser(), project, check, `webpack ${flags}`)

    for (const mode of MODES) {
      it(`builds for ${mode}`, async () => assert.deepEqual(await build(`--mode ${mode}`), expected[mode]))

      it(`builds for ${mode} under thread-loader`, async () => {
        assert.deepEqual(await build(`--mode ${mode} --env threads`), expected[mode])
      })
    }

    it('leaves out the packages that have advisories', () => assertReplaced(project))

    it('renders a page on the server that hydrates', async () => {
      assert.deepEqual(await hydrate(browser, project, assertSameCode), expected.hydrated)
    })

    it('builds for production with blocks, under thread-loader', async () => {
      const seen = await optimized(project, (check) => build('--mode production --env threads', check))
      assert.deepEqual(seen, expected.production)
    })

    it('strips attributes under thread-loader', async () => {
      const options = { stripAttributes: ['data-test'] }
      const flags = '--mode development --env threads'
      const seen = await project.withCompilerOptions(options, () => build(flags, assertByVuepeg))
      const stripped = JSON.parse(JSON.stringify(expected.development).replaceAll(' data-test=\\"title\\"', ''))
      assert.match(JSON.stringify(expected.development), /data-test/)
      assert.deepEqual(JSON.parse(JSON.stringify(seen)), stripped)
    })

    it('hydrates with blocks', async () => {
      const assertSpecialised = (report, files) => {
        assertByVuepeg(report, files)
        assert.match(project.read('dist/server.js'), /_\$escape/)
        assert.doesNotMatch(project.read('dist/server.js'), /vuepeg\/runtime/)
      }
      const seen = await optimized(project, (check) => hydrate(browser, project, check, assertSpecialised))
      assert.deepEqual(seen, expected.hydrated)
    })

    it('takes `?.` and `??` in templates', () =>
      assertOptionalChainsWork(browser, project, 'webpack --mode development'))

    it('stops a production build that would lose markup', () =>
      assertLossesStop(project, async () => {
        return (await project.fail('webpack --mode production', { NODE_ENV: 'production' })).output
      }))

    it('shows a template error at its line, also under thread-loader', async () => {
      for (const flags of ['--mode development', '--mode development --env threads']) {
        await assertErrorsAreLocated(project, async () => (await project.fail(`webpack ${flags}`)).output)
      }
    })

    it('lists what it compiles under NODE_DEBUG=vuepeg', async () => {
      const { output } = await project.run('webpack --mode development', { NODE_DEBUG: 'vuepeg' })
      assert.match(output, /VUEPEG \d+: compiling the template of .*App\.vue/)
    })

    describe('with the plugin', () => {
      const parts = vue === '2.6' ? ON_26 : ON_27

      it('maps a minified build', () =>
        assertOnlyMapsChange(browser(), project, parts, 'webpack --mode production', { at: 'start' }))

      it('maps blocks, under thread-loader and from a warm cache', () =>
        withMappedFaults(project, parts, { optimize: 'blocks' }, async () => {
          const command = 'webpack --mode development --env threads --cache-type filesystem'
          assert.ok((await project.run(command)).byVuepeg.some(({ code }) => code.includes('vuepeg/runtime')))
          project.remove('dist')
          assert.deepEqual((await project.run(command)).byVuepeg, [])
          await assertBuildIsMapped(browser(), project, parts)
        }))

      it('takes options, and notices a change to them in spite of a cache', () =>
        assertOptionsApply(project, 'webpack --mode development --cache-type filesystem --no-devtool'))
    })
  })
}

module.exports = { assertOptionalChainsWork, describeWebpack5 }
