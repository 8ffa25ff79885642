// The tarball on a machine that has no Rust, runs no install script, and can't use the addon.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { after, before, describe, it } = require('node:test')
const { ROOT } = require('../support/command')
const { oldNode } = require('../support/conda')
const { DIRECTORY } = require('../../test-support/corpus')
const { Project } = require('../../test-support/project')
const { assertSameCode } = require('../toolchain/support/suite')
const { attempt, run, withoutRust, PATH } = require('./support')

const project = Project.example('webpack')
const BUILD = 'webpack --mode production'

before(async () => {
  assert.notEqual(attempt('cargo --version', ROOT, withoutRust).status, 0, 'cargo must be out of reach')
  await project.install()
  await project.run(BUILD)
  await project.migrate({ [PATH]: withoutRust[PATH], npm_config_ignore_scripts: 'true' })
  project.remove('node_modules/vuepeg/npm/vuepeg/native')

  // The tests that compare with the reference, which find this copy of vuepeg and the checkout's other packages.
  for (const folder of ['tests/reference', 'tests/support', 'tests/cases', 'test-support']) {
    fs.cpSync(path.join(ROOT, folder), project.path('own', folder), { recursive: true })
  }
  fs.mkdirSync(project.path('own/node_modules'))
  for (const name of ['.cache', 'node_modules/acorn', 'node_modules/vue-template-compiler']) {
    fs.symlinkSync(path.join(ROOT, name), project.path('own', name), 'junction')
  }
})
after(() => project.remove())

for (const [version, find] of [['16', () => oldNode(16)], [process.versions.node, () => process.execPath]]) {
  const skip = version === '16' && process.platform !== 'linux' && 'old Nodes are tried on Linux'
  describe(`Node ${version}`, { skip }, () => {
    const folders = () => [path.dirname(find()), project.path('node_modules/.bin'), withoutRust[PATH]]
    const env = () => ({ [PATH]: folders().join(path.delimiter) })
    const output = (line) => run(line, project.directory, { ...withoutRust, NODE_TEST_CONTEXT: undefined, ...env() })

    it('uses WebAssembly', () => {
      assert.match(output(`node --print "process.version + require('vuepeg').engine"`), RegExp(`^v${version}.*wasm`))
    })

    for (const [name, least] of [['corpus', 2], ['cases', 500]]) {
      it(`passes the ${name}`, () => {
        const flag = version === '16' ? `--require "${require.resolve('../old-node/preload')}"` : '--test-reporter=tap'
        const passed = output(`node ${flag} own/tests/reference/${name}.test.js`).match(/^ok \d+ - /gm)
        assert.ok(passed.length >= least, `${passed.length} passed`)
      })
    }

    it("builds the webpack example, with the reference's code", async () => {
      project.remove('dist')
      assertSameCode(await project.run(BUILD, env()), project.components('src'))
      assert.match(project.read('dist/main.js'), /Rye bread/)
    })

    it('checks, and compiles into a folder', () => {
      project.remove('out')
      assert.match(output(`vuepeg check "${DIRECTORY}"`), /Checked 1109 files: 0 errors/)
      output('vuepeg compile src --out-dir out --source-map')
      assert.match(project.read('out/components/ProductList.render.js'), /export \{ render, staticRenderFns \}/)
    })
  })
}
