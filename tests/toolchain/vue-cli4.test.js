const assert = require('node:assert/strict')
const fs = require('node:fs')
const { describe, it } = require('node:test')
const acorn = require('acorn')
const { ON_26 } = require('./support/faults')
const { shopTests } = require('./support/jest')
const { assertBuildIsMapped, assertServerIsMapped, buildScripts, withMappedFaults } = require('./support/plugin')
const { Project } = require('../../test-support/project')
const { buildAndClick } = require('./support/shop')
const { assertByReference, assertByVuepeg } = require('../../test-support/who-compiled')
const { assertReplaced, assertSameCode, optimized, switchOver, useBrowser } = require('./support/suite')

const browser = useBrowser()
const env = { NODE_OPTIONS: '--openssl-legacy-provider' }

describe('Vue CLI 4 on Vue 2.6.10, for IE 11', () => {
  const project = Project.example('vue-cli4')
  const { jest, record, passes } = shopTests(project, 'vue-cli-service test:unit')

  async function build(assertCompiler, inspect) {
    const seen = await buildAndClick(browser(), project, assertCompiler, 'vue-cli-service build', { env, inspect })
    const scripts = fs.readdirSync(project.path('dist/js')).filter((name) => name.endsWith('.js'))
    assert.ok(scripts.some((name) => project.read(`dist/js/${name}`).includes('Pick something to begin.')))
    for (const name of scripts) acorn.parse(project.read(`dist/js/${name}`), { ecmaVersion: 5 })
    return seen
  }
  /** With its cache, a build compiles only the templates that changed, and misses a change in compiler-options.json. */
  function rebuild(...args) {
    project.remove('node_modules/.cache/vue-loader')
    return build(...args)
  }
  let expected
  switchOver(project, async () => {
    expected = await build(assertByReference)
    await record()
  })

  it('builds a bundle that is ES5', async () => assert.deepEqual(await build(assertSameCode), expected))

  it('takes `?.` and `??`, and the bundle is still ES5', () =>
    project.withEdit('src/components/ProductList.vue', '<small>', `<small :title="product.origin?.farm ?? '-'">`, () =>
      rebuild(assertByVuepeg, async (page) => {
        const titles = await page.$$eval('small', (all) => all.map(({ title }) => title))
        assert.deepEqual(titles, ['Mill Lane', '-', '-', '-'])
      }),
    ))

  it('builds one with blocks', async () => assert.deepEqual(await optimized(project, rebuild), expected))

  it('passes its tests, in jest 24 with vue-jest 3', () => passes())

  it('compiles in a test that has mocked `fs`', async () => {
    const spec = `jest.mock('fs', () => ({}))
      const { compile } = require('vue-template-compiler')
      test('compiles', () => expect(compile('<p/>', { target: '2.6' }).errors).toEqual([]))`
    project.write('tests/mocked.spec.js', spec)
    await project.run(`${jest} tests/mocked`).finally(() => project.remove('tests/mocked.spec.js'))
  })

  it('leaves out the packages that have advisories', () => assertReplaced(project))

  it("has the types that vue-loader's own import", async () => {
    // Those also need a base class from webpack's, which webpack 4 doesn't bring.
    project.write('types/webpack.d.ts', 'export class Plugin {}')
    project.write('types/use.ts', "import { VueLoaderOptions } from 'vue-loader'\nconst options: VueLoaderOptions = {}")
    const compilerOptions = { strict: true, noEmit: true, types: [], paths: { webpack: ['./webpack.d.ts'] } }
    project.write('types/tsconfig.json', JSON.stringify({ compilerOptions }))
    await project.run(`node ${JSON.stringify(require.resolve('typescript/bin/tsc'))} --project types`)
  })

  describe('with the plugin', () => {
    it("maps a build with blocks, from cache-loader's cache", () =>
      withMappedFaults(project, ON_26, { optimize: 'blocks' }, async () => {
        assert.match(await buildScripts(project, 'vue-cli-service build', env), /\.block\(/)
        project.remove('dist')
        const { byVuepeg } = await project.run('vue-cli-service build', env)
        assert.deepEqual(byVuepeg, [])
        await assertBuildIsMapped(browser(), project, ON_26)
      }))

    it("maps the dev server's lines, and hot updates keep state", () => {
      const serving = { parts: ON_26, command: 'vue-cli-service serve --host 127.0.0.1', env }
      return assertServerIsMapped(browser(), project, serving, 'line')
    })
  })
})
