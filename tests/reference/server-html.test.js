const assert = require('node:assert/strict')
const { test } = require('node:test')
const { createRenderer } = require('vue-server-renderer')
const Vue = require('vue')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { isValid } = require('../support/differences')
const { samples, scope } = require('../support/generator')

Vue.config.silent = true
Vue.config.errorHandler = (error) => {
  throw error
}
const renderer = createRenderer()

function html({ render, staticRenderFns }, { scopeId } = {}) {
  const functions = { render: new Function(render), staticRenderFns: staticRenderFns.map((code) => new Function(code)) }
  return renderer.renderToString(new Vue({ ...scope(), ...functions, _scopeId: scopeId }))
}

for (const method of ['ssrCompile', 'compile']) {
  test(`the server renders the same HTML from our ${method} as from the reference's`, async () => {
    let compared = 0
    for (const { template, options } of samples(1000, { kinds: ['valid'] })) {
      const ours = vuepeg[method](template, options)
      assert.deepEqual(ours.errors, [], template)
      // The reference throws on some templates, or writes code that does. The next test has those kinds.
      const render = async () => html(reference[method](template, options), options)
      const expected = await render().catch(() => undefined)
      if (expected === undefined) continue
      assert.equal(await html(ours, options), expected, template)
      compared++
    }
    assert.ok(compared > 850, `only ${compared} were compared`)
  })
}

test("where the reference has no valid server code, ours renders what the reference's client code does", async () => {
  const hasServerCode = (template) => {
    try {
      return isValid(reference.ssrCompile(template))
    } catch {
      return false
    }
  }
  for (const content of [
    '<b v-if="no">a</b><template v-else></template>',
    '<template v-if="yes"></template><b v-else>a</b>',
    '<template v-for="i in 2"></template><my-card/>',
    `<b :title="'it\\'s'">a</b>`,
    `<b :title="'\\x41'">a</b>`,
    `<b :title="'say &quot;a&quot;'">a</b>`,
  ]) {
    const template = `<div>${content}</div>`
    assert.equal(hasServerCode(template), false, template)
    assert.equal(await html(vuepeg.ssrCompile(template)), await html(reference.compile(template)), template)
  }
})
