// What the tests of `vuepeg/webpack` and `vuepeg/vite` have in common.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { listen, serve } = require('../../../test-support/browser')
const { withPlugin } = require('../../../test-support/with-plugin')
const { IN_TEMPLATES, assertFaultsAreMapped, openFaults, withFaults } = require('./faults')

/** Runs `action` on the page of faults, with the plugin. */
const withMappedFaults = (project, parts, options, action) =>
  withFaults(project, parts, () => withPlugin(project, options, action))

/** Gives the code that `command` builds. The name of a map may hold a hash of that map. */
async function buildScripts(project, command, env) {
  project.remove('dist')
  await project.run(command, env)
  const names = fs.readdirSync(project.path('dist'), { recursive: true }).filter((name) => name.endsWith('.js'))
  assert.ok(names.length > 0)
  return names.sort().map((name) => project.read(`dist/${name}`)).join('\n').replace(/sourceMappingURL=.*/g, '')
}

/** Provokes each fault in what the last build has left in `dist`. */
async function assertBuildIsMapped(browser, project, parts, at) {
  if (!project.has('dist/index.html')) project.write('dist/index.html', project.read('public/index.html'))
  const server = await serve(project.path('dist'))
  try {
    const faults = await openFaults(browser, server.url)
    await assertFaultsAreMapped(faults, project, parts, at).finally(() => faults.page.close())
  } finally {
    await server.close()
  }
}

/** The plugin adds the maps, and leaves the bundle as it was. */
const assertOnlyMapsChange = (browser, project, parts, command, { env, at } = {}) =>
  withFaults(project, parts, async () => {
    const without = await buildScripts(project, command, env)
    assert.equal(await withPlugin(project, {}, () => buildScripts(project, command, env)), without)
    await assertBuildIsMapped(browser, project, parts, at)
  })

async function freePort() {
  const server = await listen()
  await server.close()
  return new URL(server.url).port
}

/** Runs `action` on the page of faults, as the dev server has it. `command` lacks only a port. */
const whileServing = (browser, project, { parts, options = {}, command, env }, action) =>
  withMappedFaults(project, parts, options, async () => {
    const port = await freePort()
    const server = project.start(`${command} --port ${port}`, env)
    try {
      await server.served(`http://127.0.0.1:${port}/`)
      const faults = await openFaults(browser, `http://127.0.0.1:${port}/`)
      await action(faults, server).finally(() => faults.page.close())
    } finally {
      await server.stop()
    }
  })

/** The maps must hold before and after a hot update that moves a template's lines, and the page must keep its state. */
const assertServerIsMapped = (browser, project, serving, at) =>
  whileServing(browser, project, serving, async (faults) => {
    const { page } = faults
    await assertFaultsAreMapped(faults, project, serving.parts, at)
    await page.evaluate('provoke("")')
    await page.click('.count')
    await project.withEdit('src/faults/order/index.vue', '<img', '<u>New</u>\n\n    <img', async () => {
      await page.getByText('New').waitFor()
      await project.withEdit('src/App.vue', 'Clicked', 'Pressed', async () => {
        const pressed = await page.getByText('Pressed').textContent()
        if (!serving.losesState) assert.equal(pressed, 'Pressed 1')
        await assertFaultsAreMapped(faults, project, IN_TEMPLATES, at)
        // Until now the page has run the old scripts.
        await page.reload()
        await page.waitForFunction('window.provoke')
        await assertFaultsAreMapped(faults, project, serving.parts, at)
      })
    })
  })

const WARNING = /src\/faults\/Windows\.vue:3:11: .*`faults`.*\[undefined-name\]/

/** Runs `action` while a component reads a name that it lacks. */
const withWarning = (project, action) =>
  project.withEdit('src/faults/Windows.vue', '{{ fault }}', '{{ faults }}', action)

const assertBuildWarns = (project, parts, command, env) =>
  withMappedFaults(project, parts, { warnings: true }, () =>
    withWarning(project, async () => {
      const { output } = await project.run(command, env)
      assert.match(output, WARNING)
      assert.equal(output.match(/\[undefined-name\]/g).length, 1, output)
    }),
  )

/** `overlay` finds the overlay's text in a page. It must come and go with a warning, and cost no state. */
const assertOverlayWarns = (browser, project, serving, overlay) =>
  whileServing(browser, project, { ...serving, options: { warnings: true } }, async ({ page }, server) => {
    await page.click('.count')
    await withWarning(project, async () => {
      await overlay(page).getByText(WARNING).waitFor()
      await server.printed(WARNING)
      await project.withEdit('src/faults/Windows.vue', '{{ faults }}', '{{ fault }}Mended', async () => {
        await page.getByText('Mended').waitFor()
        await overlay(page).getByText(WARNING).waitFor({ state: 'detached' })
        assert.equal(await page.textContent('.count'), 'Clicked 1')
      })
    })
  })

/** The optimizer's switches must reach a library's component only when asked to, and other options always. */
async function assertOptionsApply(project, command, env) {
  const template = (name) => `<template><ul><li v-for="n in 2" data-test="${name}">{{ n }}</li></ul></template>`
  project.write('node_modules/a-library/List.vue', template('library'))
  project.write('node_modules/a-library/package.json', '{}')
  project.write('src/List.vue', template('own'))
  const main = "import a from 'a-library/List.vue'\nimport b from './List.vue'\nwindow.lists = [a, b]"
  const build = (options) =>
    withPlugin(project, options, async () => {
      const { byVuepeg } = await project.run(command, env)
      const files = (text) => byVuepeg.filter(({ code }) => code.includes(text)).map(({ file }) => file)
      return { optimized: files('vuepeg/runtime').sort(), marked: files('data-test').sort() }
    })
  const both = ['node_modules/a-library/List.vue', 'src/List.vue']
  try {
    await project.withEdit('src/main.js', project.read('src/main.js'), main, async () => {
      const stripAttributes = ['data-test']
      assert.deepEqual(await build({ optimize: 'blocks', stripAttributes }), { optimized: [both[1]], marked: [] })
      assert.deepEqual(await build({ optimize: 'blocks', optimizeLibraries: true }), { optimized: both, marked: both })
    })
  } finally {
    for (const file of ['node_modules/a-library', 'src/List.vue']) project.remove(file)
  }
}

module.exports = {
  assertBuildIsMapped,
  assertBuildWarns,
  assertOnlyMapsChange,
  assertOptionsApply,
  assertOverlayWarns,
  assertServerIsMapped,
  buildScripts,
  freePort,
  whileServing,
  withMappedFaults,
}
