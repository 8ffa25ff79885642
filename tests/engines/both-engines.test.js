// The preload by which most tests reach WebAssembly. If it missed a difference, they would pass on the addon alone.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { test } = require('node:test')
const { ROOT } = require('../support/command')

/** In the text that WebAssembly hands out, each `marker` becomes `broken`. */
const BREAK_WASM = `const utf8 = require('./npm/vuepeg/engine/utf8.js'), { decode } = utf8
  utf8.decode = (...args) => decode(...args).replace(/marker/g, 'broken');`

function onBothEngines(script) {
  const args = ['--require', require.resolve('../support/both-engines'), '--eval', script]
  return spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })
}

test('equal replies pass, and each hook runs once', () => {
  const { status, stdout } = onBothEngines(`${BREAK_WASM}
    const modules = [{ transformNode: ({ tag }) => void console.log(tag) }]
    console.log(require('vuepeg').compile('<p/>', { modules }).render)`)
  assert.deepEqual([status, stdout], [0, "p\nwith(this){return _c('p')}\n"])
})

const IGNORES_ERROR = `${BREAK_WASM} try { require('vuepeg').compile('<p>marker</p>') } catch {}`
for (const [where, script] of Object.entries({
  'a call whose error is ignored': IGNORES_ERROR,
  'another process': `child_process.spawnSync(process.execPath, ['--eval', ${JSON.stringify(IGNORES_ERROR)}])`,
})) {
  test(`a difference in ${where} fails the run`, () => {
    const { status, stderr } = onBothEngines(script)
    assert.match(stderr, /The engines differ[^]*native:[^]*marker[^]*wasm:[^]*broken/)
    assert.equal(status, 1)
  })
}
