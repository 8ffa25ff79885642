// Switches off each rule that keeps reuse safe, and expects the differential test to notice.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { after, before, test } = require('node:test')
const { bundle } = require('../../scripts/build-runtime')
const { testLibrary } = require('../support/build')

// Only the tests' build can drop a rule, and the installed addon may be a release.
const addon = { exports: { name: 'native' }, loaded: true }
process.dlopen(addon, testLibrary())
require.cache[require.resolve('../../npm/vuepeg/engine/index')] = addon
const { makeCases, openArena } = require('./support/differential')
const { COMPILER_RULES, RUNTIME_RULES, WITHOUT_EFFECT } = require('./support/rules')

let arena
before(async () => (arena = await openArena()))
after(() => arena.close())

const SEEDS = Array.from({ length: 160 }, (_, seed) => seed)

/** The template passes with the rule, in sessions of which at least one fails without it. */
async function assertNeeded(template, { dropped = '', runtime }) {
  process.env.VUEPEG_TEST_DROP_RULE = dropped
  const { difference } = await arena.compare(makeCases(SEEDS, () => template), 'vue', runtime)
  delete process.env.VUEPEG_TEST_DROP_RULE
  assert.ok(difference, 'no session differs without the rule')
  const withRule = await arena.compare(makeCases([difference.seed], () => template), 'vue')
  assert.deepEqual([withRule.difference, withRule.totals.sessions], [undefined, 1])
}

test('every reason to rebuild is accounted for', () => {
  const source = fs.readFileSync(path.join(__dirname, '../../crates/optimizer/src/hazards/reason.rs'), 'utf8')
  const reasons = Array.from(source.matchAll(/^ {4}\w+ "([a-z-]+)":/gm), ([, name]) => name)
  assert.ok(reasons.length > 20)
  assert.deepEqual(reasons.filter((name) => !(name in COMPILER_RULES || name in WITHOUT_EFFECT)), [])
})

for (const [dropped, template] of Object.entries(COMPILER_RULES)) {
  test(`the compiler needs its rule ${dropped}`, () => assertNeeded(template, { dropped }))
}

for (const [name, { code, without, template }] of Object.entries(RUNTIME_RULES)) {
  test(`the runtime needs to ${name}`, async () => {
    let found = 0
    const setup = (build) =>
      build.onLoad({ filter: /\.mjs$/ }, (file) => ({
        contents: fs.readFileSync(file.path, 'utf8').replaceAll(code, () => (found++, without)),
      }))
    const runtime = await bundle('index.js', [{ name, setup }])
    assert.equal(found, 1, `the runtime must have this once: ${code}`)
    await assertNeeded(template, { runtime })
  })
}
