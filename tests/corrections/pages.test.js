const assert = require('node:assert/strict')
const { after, test } = require('node:test')
const { isDeepStrictEqual } = require('node:util')
const vuepeg = require('vuepeg')
const { launch } = require('../../test-support/browser')
const { readCases } = require('../support/cases')
const { VERSIONS, openPlayer, routesOf } = require('./support/player')

const reference = { ...require('vue-template-compiler'), compileTemplate: require('@vue/compiler-sfc').compileTemplate }

const browser = launch()
const players = Object.keys(VERSIONS).map(async (version) => [version, await openPlayer(await browser, version)])
after(async () => (await browser).close())

for (const row of readCases('right-code')) {
  test(`${row.kind}: ${row.about}`, async () => {
    const isRight = (values) => values.every((value) => isDeepStrictEqual(value, row.expect.value))
    for (const [version, play] of await Promise.all(players)) {
      for (const route of routesOf(row)) {
        for (const value of await play(row, vuepeg, route)) {
          assert.deepEqual({ version, route, value }, { version, route, value: row.expect.value })
        }
      }
    }
    const [, play] = await players[0]
    const route = row.mode === 'server' ? 'served module' : 'module'
    assert.ok(!isRight(await play(row, reference, route)), "Vue's compiler gets it right too")
  })
}
