// Vuetify's components are imported by tools that rewrite each template's code after the compiler.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, it } = require('node:test')
const { IN_TEMPLATES } = require('./support/faults')
const {
  assertBuildIsMapped,
  assertOnlyMapsChange,
  assertServerIsMapped,
  buildScripts,
  withMappedFaults,
} = require('./support/plugin')
const { Project } = require('../../test-support/project')
const { switchOver, useBrowser } = require('./support/suite')
const { assertWatcherWarns } = require('./support/watcher')

const browser = useBrowser()
const parts = { ...IN_TEMPLATES, 'Vuetify.vue': ['company', 'colour', 'discount', 'invite'] }
const WEBPACK = 'webpack --mode development'

/** Turns `a.b` into `a['b']`, as an obfuscator does, and gives no map. */
const OBFUSCATE = String.raw`(code) => code.replace(/(?<=_vm|order|customer|row|owner)(\.\w+)+/g, (names) =>
  names.replace(/\.(\w+)/g, "['$1']"))`

const lossesIn = ({ output }) => output.match(/(?<=vuepeg: ).*(?= rewrites the code of templates and drops)/g)

describe('Vuetify', () => {
  const project = Project.example('webpack')
  for (const folder of ['../../examples/vite', 'vuetify']) {
    fs.cpSync(path.join(__dirname, folder), project.directory, { recursive: true })
  }
  switchOver(project, () => {})

  describe('in webpack 5', () => {
    const assertMapped = (command, at) =>
      withMappedFaults(project, parts, {}, async () => {
        assert.match(await buildScripts(project, command), /name: 'v-chip'/)
        await assertBuildIsMapped(browser(), project, parts, at)
      })

    it('maps a build with vuetify-loader', () => assertOnlyMapsChange(browser(), project, parts, WEBPACK))

    it('maps a build with unplugin-vue-components', () => assertMapped(`${WEBPACK} --env unplugin`))

    it('maps lines, where the devtool has no columns', () =>
      assertMapped(`${WEBPACK} --devtool cheap-module-source-map`, 'line'))

    it('names once a loader that drops the map, also from a warm cache', () => {
      project.write('obfuscate.js', `module.exports = ${OBFUSCATE}`)
      const rule = "{ enforce: 'post', resourceQuery: /type=template/, loader: path.resolve('obfuscate.js') },"
      const build = () => project.run(`${WEBPACK} --cache-type filesystem`)
      return project.withEdit('webpack.config.js', 'rules: [', `rules: [${rule}`, () =>
        withMappedFaults(project, parts, {}, async () => {
          for (const result of [await build(), await build()]) {
            assert.deepEqual(lossesIn(result), ['the loader obfuscate.js'])
          }
        }),
      )
    })

    it('keeps the warnings up to date while it watches', () => assertWatcherWarns(project, `${WEBPACK} --watch`))
  })

  describe('in Vite 8, with @pedrolamas/plugin-vue2 and unplugin-vue-components', () => {
    it('is known to `verify`', async () => {
      assert.match((await project.run('vuepeg verify')).output, /@pedrolamas\/plugin-vue2 2\.4\.1 loads vuepeg/)
    })

    it('maps a minified build', () => assertOnlyMapsChange(browser(), project, parts, 'vite build --sourcemap'))

    it('maps what it serves, and hot updates keep state', () =>
      assertServerIsMapped(browser(), project, { parts, command: 'vite --host 127.0.0.1' }))

    it('names once each plugin that drops the map', () => {
      const others = `{ name: 'obfuscate', transform: (code, id) => id.includes('.vue') ? (${OBFUSCATE})(code) : null },
        { name: 'banner', renderChunk: (code) => ({ code: '// Hello\\n' + code, map: { mappings: '' } }) },`
      return project.withEdit('vite.config.mjs', 'vue(),', `vue(), ${others}`, () =>
        withMappedFaults(project, parts, {}, async () => {
          const losses = lossesIn(await project.run('vite build --sourcemap'))
          assert.deepEqual(losses, ['the plugin obfuscate', 'the plugin banner'])
        }),
      )
    })
  })
})
