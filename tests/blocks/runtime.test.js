const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { gzipSync } = require('node:zlib')
const { bundle, OUTPUTS } = require('../../scripts/build-runtime')

for (const name in OUTPUTS) {
  test(`the runtime's ${name} is up to date, and under 7 KB gzipped`, async () => {
    const committed = fs.readFileSync(path.join(__dirname, '../../npm/vuepeg/runtime', name), 'utf8')
    assert.ok(committed === (await bundle(name)), 'run `npm run build:runtime`')
    assert.ok(gzipSync(committed).length < 7000)
  })
}

test('the runtime loads by import, by require, and by its path', async () => {
  const names = ['block', 'settle', 'child', 'handler', 'patched']
  assert.deepEqual(Object.keys((await import('vuepeg/runtime')).default), names)
  assert.deepEqual(Object.keys(require('vuepeg/runtime')), names)
  assert.equal(require('../../runtime'), require('vuepeg/runtime'))
})
