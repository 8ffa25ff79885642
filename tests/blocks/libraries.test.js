const assert = require('node:assert/strict')
const { after, before, test } = require('node:test')
const { launch } = require('../../test-support/browser')
const { compareSession, pagesOf, KINDS, LIBRARIES, VUES } = require('./libraries/sessions')

let browser
before(async () => (browser = await launch()))
after(() => browser.close())

// Each library meets each of its containers on both Vues, with one list of widgets on each.
let seed = 0
for (const name of LIBRARIES) {
  for (const [kindIndex, kind] of KINDS.entries()) {
    for (const [index, page] of pagesOf(name, kind).entries()) {
      const vue = VUES[(kindIndex + index) % 2]
      test(`${page.title} are the same with the optimizer, on ${vue}`, async () => {
        const [plain, optimized] = await compareSession(browser, page, vue, seed++)
        assert.ok(optimized < plain * 0.97, `${optimized} of ${plain} renders still took place`)
      })
    }
  }
}
