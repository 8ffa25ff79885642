const assert = require('node:assert/strict')
const { after, before, test } = require('node:test')
const { launch } = require('../../test-support/browser')
const { compareSession, pagesOf, LIBRARIES, VUES } = require('./libraries/sessions')

let browser
before(async () => (browser = await launch()))
after(() => browser.close())

let seed = 0
for (const vue of VUES) {
  for (const page of LIBRARIES.flatMap(pagesOf)) {
    test(`${page.title} is the same with the optimizer, on ${vue}`, async () => {
      const [plain, optimized] = await compareSession(browser, page, vue, seed++)
      assert.ok(optimized < plain * 0.97, `${optimized} of ${plain} renders still took place`)
    })
  }
}
