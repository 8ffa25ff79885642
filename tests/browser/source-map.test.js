const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { SourceMapConsumer } = require('source-map-js')
const { launch, open, serve } = require('../../test-support/browser')
const { scratch, vuepeg } = require('../support/command')

const COMPONENT = `<script>
// 汉字 😀
</script>

<template>
  <div>
    <p title="😀" v-if="fails">{{ 1 &lt; 2 && user.address.city }}</p>
    <button @click="clicks++;
        user.save(clicks)">Save</button>
  </div>
</template>
`

const PAGE = `<div id="app"></div><script src="vue.js"></script><script type="module">
import * as functions from './App.render.js'
window.stacks = []
Vue.config.silent = true
Vue.config.errorHandler = (error) => stacks.push(error.stack)
window.vm = new Vue({ el: '#app', data: { fails: false, clicks: 0, user: {} }, ...functions })
</script>`

test('in Chromium, an error maps back to its line and column in the .vue file', async (t) => {
  const directory = scratch(t)
  const inside = (name) => path.join(directory, name)
  fs.writeFileSync(inside('App.vue'), COMPONENT)
  fs.writeFileSync(inside('index.html'), PAGE)
  fs.copyFileSync(require.resolve('vue/dist/vue.runtime.js'), inside('vue.js'))
  assert.equal(vuepeg(['compile', 'App.vue', '--out-dir', '.', '--source-map'], { cwd: directory }).status, 0)

  const [server, browser] = await Promise.all([serve(directory), launch()])
  t.after(() => Promise.all([browser.close(), server.close()]))
  const { page } = await open(browser, server.url)
  await page.click('button')
  await page.evaluate('vm.fails = true, vm.$nextTick()')

  const map = new SourceMapConsumer(fs.readFileSync(inside('App.render.js.map'), 'utf8'))
  const places = (await page.evaluate('stacks')).map((stack) => {
    const [, line, column] = /App\.render\.js:(\d+):(\d+)/.exec(stack)
    const place = map.originalPositionFor({ line: Number(line), column: column - 1 })
    return [place.source, place.line, COMPONENT.split('\n')[place.line - 1].slice(place.column)]
  })
  assert.deepEqual(places, [
    ['App.vue', 9, 'save(clicks)">Save</button>'],
    ['App.vue', 7, 'city }}</p>'],
  ])
})
