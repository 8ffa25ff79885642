const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const { elementUiProject, tour } = require('./support/element-ui')
const { assertByReference } = require('../../test-support/who-compiled')
const { assertSameCode, optimized, switchOver, useBrowser } = require('./support/suite')

const browser = useBrowser()

describe('element-ui, built from its sources', () => {
  const project = elementUiProject()
  async function build(assertCompiler) {
    const result = await project.run('webpack --mode development')
    // A development bundle names its modules, so it says which templates are in it.
    const templates = project.read('dist/main.js').matchAll(/^\/\*\*\*\/ "\.\/([^!"]+\.vue)\?vue&type=template/gm)
    const files = Array.from(templates, ([, file]) => file)
    assert.ok(files.length > 100, `only ${files.length} templates`)
    assertCompiler(result, files)
    return tour(browser(), project)
  }
  let expected
  switchOver(project, async () => (expected = await build(assertByReference)))

  it('renders the same DOM at every step', async () => {
    const corrected = ['node_modules/element-ui/packages/cascader/src/cascader.vue']
    assert.deepEqual(await build((report, files) => assertSameCode(report, files, corrected)), expected)
  })

  it('renders it with blocks, and unchanged children skipped', async () => {
    assert.deepEqual(await optimized(project, build), expected)
  })
})
