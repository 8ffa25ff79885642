const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { parseComponent } = require('vuepeg')
const { launch, open, serve } = require('../../test-support/browser')
const { ROOT, scratch, vuepeg } = require('../support/command')

const PAGE = `<!doctype html>
<div id="app"></div>
<script src="vue.runtime.js"></script>
<script type="module">
  import Counter from './Counter.js'
  import { render, staticRenderFns } from './Counter.render.js'
  new Vue({ ...Counter, render, staticRenderFns }).$mount('#app')
</script>`

test('the example, compiled by the command, counts clicks on the runtime-only build of Vue', async (t) => {
  const site = scratch(t)
  const { status, stderr } = vuepeg(['compile', 'examples/Counter.vue', '--out-dir', site])
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' })
  const { script } = parseComponent(fs.readFileSync(path.join(ROOT, 'examples/Counter.vue'), 'utf8'))
  fs.writeFileSync(path.join(site, 'Counter.js'), script.content)
  fs.writeFileSync(path.join(site, 'index.html'), PAGE)
  fs.copyFileSync(require.resolve('vue/dist/vue.runtime.js'), path.join(site, 'vue.runtime.js'))

  const server = await serve(site)
  t.after(server.close)
  const browser = await launch()
  t.after(() => browser.close())
  const { page, problems } = await open(browser, server.url)

  assert.equal(await page.evaluate('typeof Vue.compile'), 'undefined')
  assert.equal(await page.innerHTML('.counter h1'), 'A <em>very</em> small counter')
  assert.equal(await page.textContent('p'), 'Not clicked yet.')
  for (const expected of ['Clicked 1 time.', 'Clicked 2 times.']) {
    await page.click('button')
    assert.equal(await page.textContent('p'), expected)
  }
  assert.deepEqual(problems, [])
})
