const assert = require('node:assert/strict')
const { test } = require('node:test')
const { createRenderer } = require('vue-server-renderer')
const Vue = require('vue')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { correctionsOf } = require('../support/corrections')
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

/** Nothing if its code is invalid, or if it throws at a string literal that is not JSON. */
function referenceCode(method, template, options) {
  try {
    const compiled = reference[method](template, options)
    return isValid(compiled) ? compiled : undefined
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
}

for (const [method, mostSkipped] of [['ssrCompile', 140], ['compile', 120]]) {
  test(`the server renders the same HTML from our ${method} as from the reference's`, async () => {
    let skipped = 0
    for (const { template, options } of samples(1000, { kinds: ['valid'] })) {
      const ours = vuepeg[method](template, options)
      assert.deepEqual(ours.errors, [], template)
      const actual = await html(ours, options)
      const isCorrected = correctionsOf({ template, options }, method === 'ssrCompile').length > 0
      const expected = !isCorrected && referenceCode(method, template, options)
      if (expected) assert.equal(actual, await html(expected, options), template)
      else skipped++
    }
    // Nearly all of those are corrected. The next test has the kinds for which the reference has no code.
    assert.ok(skipped <= mostSkipped, `${skipped} were not compared`)
  })
}

test("where the reference has no valid server code, ours renders what the reference's client code does", async () => {
  for (const content of [
    '<b v-if="no">a</b><template v-else></template>',
    '<template v-if="yes"></template><b v-else>a</b>',
    '<template v-for="i in 2"></template><my-card/>',
    `<b :title="'it\\'s'">a</b>`,
    `<b :title="'\\x41'">a</b>`,
    `<b :title="'say &quot;a&quot;'">a</b>`,
  ]) {
    const template = `<div>${content}</div>`
    assert.equal(referenceCode('ssrCompile', template), undefined, template)
    assert.equal(await html(vuepeg.ssrCompile(template)), await html(reference.compile(template)), template)
  }
})
