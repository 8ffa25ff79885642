const assert = require('node:assert/strict')
const { test } = require('node:test')
const Vue = require('vue/dist/vue.runtime.common.js')
const { createRenderer } = require('vue-server-renderer')
const { compileToFunctions, ssrCompileToFunctions } = require('vuepeg')

test('the functions render', async () => {
  for (const toFunctions of [compileToFunctions, ssrCompileToFunctions]) {
    const functions = toFunctions('<div><p><b>a</b></p>[[ c ]]</div>', { delimiters: ['[[', ']]'] })
    const html = await createRenderer().renderToString(new Vue({ data: { c: '<' }, ...functions }))
    assert.equal(html, '<div data-server-rendered="true"><p><b>a</b></p>&lt;</div>')
  }
})

test('errors go to `warn`, and broken code becomes a function that does nothing', (t) => {
  const warn = t.mock.fn()
  const vm = {}
  assert.equal(compileToFunctions('<p :a="1 +"/>', { warn }, vm).render(), undefined)
  compileToFunctions('<p><b></p>', { warn, outputSourceRange: true })
  const [plain, framed] = warn.mock.calls.map((call) => call.arguments)
  assert.match(plain[0], /^Error compiling template:\n\n<p :a="1 \+"\/>\n\n- .+\n$/)
  assert.equal(plain[1], vm)
  assert.ok(framed[0].endsWith('1  |  <p><b></p>\n   |     ^^^'))
  assert.equal(warn.mock.callCount(), 2)
})

test('without `warn`, errors and tips go to the console', (t) => {
  const [error, warn] = ['error', 'warn'].map((name) => t.mock.method(console, name, () => {}))
  compileToFunctions('<p><a-b v-for="a in b"/><b></p>')
  assert.match(error.mock.calls[0].arguments[0], /^\[Vue warn\]: Error compiling template/)
  assert.match(warn.mock.calls[0].arguments[0], /^\[Vue tip\]: <a-b>/)
})
