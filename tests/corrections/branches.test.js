// Two branches share one component. Whatever slots each gives it, on each Vue, it has to show those of the current one.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { after, before, test } = require('node:test')
const { compile } = require('vuepeg')
const { targetOf } = require('../../npm/vuepeg/stand-ins/installed-vue')
const { launch } = require('../../test-support/browser')

/** Each is the content of a component. `@` becomes the name of its branch. */
const CONTENTS = [
  '',
  '@',
  '<i v-if="no">@</i>',
  '<template #default>@</template>',
  '<template #default>same</template>',
  '<template #default v-if="!no">@</template>',
  '<template #default v-if="no">same</template>',
  '<template #head>@</template>@',
  '<template #head>same</template><i v-if="!no">@</i>',
  '<template #head>same</template>',
]

const PLACES = [
  (a, b) => `<x-box v-if="on">${a}</x-box><x-box v-else>${b}</x-box>`,
  (a, b) => `<hr v-if="no"><x-box v-else-if="on">${a}</x-box><x-box v-else>${b}</x-box>`,
  (a, b) => `<p v-if="on"><x-box>${a}</x-box></p><p v-else><x-box>${b}</x-box></p>`,
  (a, b) => `<x-box v-if="on">${a}</x-box><x-box v-if="!on">${b}</x-box>`,
  (a, b) => `<x-box v-if="on">${a}</x-box><template v-if="on"/><x-box v-else>${b}</x-box>`,
]

/** Where Vue may pair a branch with a sibling that is in none. Code without hashes has to allow for that. */
const beforeSibling = (a, b) => `<x-box v-if="on">${a}</x-box><x-box>${b}</x-box><hr v-if="!on">`

const templatesAt = (place) =>
  CONTENTS.flatMap((a) => CONTENTS.map((b) => `<div>${place(a.replaceAll('@', 'a'), b.replaceAll('@', 'b'))}</div>`))

/** Runs in the browser. Gives the templates whose page, after a change, is not that of a fresh component. */
async function findStale([vue, box, pages]) {
  const module = { exports: {} }
  new Function('module', 'exports', vue)(module, module.exports)
  const Vue = module.exports
  const components = { XBox: { render: new Function(box) } }
  const mount = (code, on) => new Vue({ render: new Function(code), data: { on, no: false }, components }).$mount()
  const stale = []
  for (const [template, code] of pages) {
    const vm = mount(code, false)
    for (const on of [true, false, true]) {
      vm.on = on
      await Vue.nextTick()
      if (vm.$el.textContent !== mount(code, on).$el.textContent) stale.push(template)
    }
  }
  return [...new Set(stale)]
}

let browser
before(async () => (browser = await launch()))
after(() => browser.close())

for (const name of ['vue-2.6.0', 'vue-2.6.6', 'vue-2.6.7', 'vue-2.6', 'vue']) {
  const { version } = require(`${name}/package.json`)
  for (const target of [targetOf(version), 'any']) {
    test(`Vue ${version}, with the target ${target}`, async () => {
      const vue = fs.readFileSync(require.resolve(`${name}/dist/vue.runtime.common.prod.js`), 'utf8')
      const codeOf = (template) => compile(template, { target }).render
      const box = codeOf('<b><slot name="head">no head</slot>, <slot>no body</slot></b>')
      const places = ['any', '2.6.6'].includes(target) ? [...PLACES, beforeSibling] : PLACES
      const pages = places.flatMap(templatesAt).map((template) => [template, codeOf(template)])
      const page = await browser.newPage()
      assert.deepEqual(await page.evaluate(findStale, [vue, box, pages]), [])
      await page.close()
    })
  }
}
