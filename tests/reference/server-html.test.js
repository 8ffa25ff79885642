const assert = require('node:assert/strict')
const { test } = require('node:test')
const { isDeepStrictEqual } = require('node:util')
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

/** The tags of a page with their attributes, apart from what server code only spells otherwise than client code. */
function outline(page) {
  // Vue's server code gives some void elements an end tag.
  const bare = page.replace(/<!--[^]*?-->|<\/(br|hr|img|input)>/g, '')
  const tags = bare.matchAll(/<(\/?[^\s<>]+)((?: [^\s=<>]+(?:="[^"]*")?)*)>/g)
  return Array.from(tags, ([, name, attributes]) => {
    const decoded = (text) => text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&')
    const pairs = Array.from(attributes.matchAll(/ ([^\s=]+)(?:="([^"]*)")?/g), ([, key, value = '']) => [key, value])
    const shown = pairs.filter(([key, value]) => key !== 'style' && (key !== 'class' || value !== ''))
    return [name, ...shown.map((pair) => decoded(pair.join('='))).sort()].join(' ')
  })
}

// Above, both sides mostly run the same code, and corrected code is not compared. Here the two sides always differ.
test('server code renders the elements and attributes that client code does, also where it is corrected', async () => {
  const counts = { same: 0, corrected: 0, "Vue's own difference": 0 }
  for (const { template, options } of samples(1000, { kinds: ['valid'] })) {
    const outlineOf = async (code) => code && outline(await html(code, options))
    const onServer = await outlineOf(vuepeg.ssrCompile(template, options))
    const onClient = await outlineOf(vuepeg.compile(template, options))
    if (isDeepStrictEqual(onServer, onClient)) {
      counts[correctionsOf({ template, options }, true).length > 0 ? 'corrected' : 'same']++
    } else {
      assert.deepEqual(onServer, await outlineOf(referenceCode('ssrCompile', template, options)), template)
      counts["Vue's own difference"]++
    }
  }
  assert.ok(counts.corrected >= 100 && counts["Vue's own difference"] <= 5, JSON.stringify(counts))
})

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
