// Which engine runs, and what is said when none does.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { addonPackage, PLATFORM } = require('../../npm/vuepeg/engine/addon')
const { ROOT, scratch } = require('../support/command')

const RENDER = "with(this){return _c('p')}"
const ADDON = `node_modules/vuepeg/npm/vuepeg/native/vuepeg-${PLATFORM}.node`
const WASM = 'node_modules/vuepeg/npm/vuepeg/wasm/vuepeg.wasm'
const USE = `import { compile, engine } from 'vuepeg'
  const attempt = () => { try { return compile('<p/>').render } catch (error) { return error.message } }
  console.log(JSON.stringify([engine, attempt(), attempt()]))`

function newApp(t) {
  const app = scratch(t)
  for (const part of ['package.json', 'npm/vuepeg']) {
    fs.cpSync(path.join(ROOT, part), path.join(app, 'node_modules/vuepeg', part), { recursive: true })
  }
  const node = (args, VUEPEG_ENGINE) =>
    spawnSync(process.execPath, args, { cwd: app, env: { ...process.env, VUEPEG_ENGINE }, encoding: 'utf8' })
  /** The engine's name, and the code or the error's message. Loading must work, and a second call is as the first. */
  function use(wanted) {
    const { stdout, stderr } = node(['--input-type=module', '--eval', USE], wanted)
    assert.equal(stderr, '')
    const [engine, first, second] = JSON.parse(stdout)
    assert.equal(second, first)
    return [engine, first]
  }
  return { node, use, path: (file) => path.join(app, file) }
}

test('the addon is preferred, and VUEPEG_ENGINE overrules that', (t) => {
  const { use } = newApp(t)
  for (const wanted of [undefined, '', 'native']) assert.deepEqual(use(wanted), ['native', RENDER])
  // As from `set VUEPEG_ENGINE=WASM && npm test` on Windows.
  for (const wanted of ['wasm', 'WASM ']) assert.deepEqual(use(wanted), ['wasm', RENDER])
  assert.match(use('webassembly')[1], /VUEPEG_ENGINE must be "native" or "wasm", not "webassembly"/)
})

test('WebAssembly takes over from an addon that is broken or missing', (t) => {
  const app = newApp(t)
  fs.writeFileSync(app.path(ADDON), 'for another system')
  assert.deepEqual(app.use(), ['wasm', RENDER])
  assert.match(app.use('native')[1], /asks for an addon, and none loads\. The addon for .*\.node/)
  fs.rmSync(app.path(ADDON))
  assert.deepEqual(app.use(), ['wasm', RENDER])
})

test("an optional package's addon is used, unless it is of another version", (t) => {
  const app = newApp(t)
  const { name, file } = addonPackage(PLATFORM)
  const [older, right] = ['vuepeg-0.0.1.node', file].map((file) => app.path(`node_modules/${name}/${file}`))
  fs.mkdirSync(path.dirname(right), { recursive: true })
  fs.renameSync(app.path(ADDON), older)
  assert.deepEqual(app.use(), ['wasm', RENDER])
  fs.renameSync(older, right)
  assert.deepEqual(app.use(), ['native', RENDER])
})

test('the addon loads where a test has mocked `fs`', (t) => {
  const { node } = newApp(t)
  for (const mock of ['{ readFileSync() {}, existsSync() {} }', '{}', '{ readFileSync: () => Buffer.from("a") }']) {
    const script = `const Module = require('module'), load = Module._load
      Module._load = (name, ...rest) => (name === 'fs' ? ${mock} : load(name, ...rest))
      require('vuepeg').engine + require('vuepeg').compile('<p/>').render`
    assert.equal(node(['--print', script]).stdout, `native${RENDER}\n`)
  }
})

test("WebAssembly runs without TextEncoder, which jest's jsdom lacks", (t) => {
  const script = `delete globalThis.TextEncoder; require('vuepeg').engine + require('vuepeg').compile('<p/>').render`
  assert.equal(newApp(t).node(['--print', script], 'wasm').stdout, `wasm${RENDER}\n`)
})

test('if neither loads, each call gives both causes', (t) => {
  const app = newApp(t)
  fs.writeFileSync(app.path(ADDON), 'for another system')
  fs.writeFileSync(app.path(WASM), 'cut short')
  assert.match(app.use()[1], /no engine loads\.\n +The addon for .*\.node.*\n +The WebAssembly module: .*magic word/)
  fs.rmSync(app.path(WASM))
  assert.match(app.use()[1], /The WebAssembly module: ENOENT.*vuepeg\.wasm/)

  assert.equal(app.node(['--eval', "require('vuepeg/internal/stand-ins')"]).status, 0)
  const { status, stderr } = app.node(['node_modules/vuepeg/npm/vuepeg/cli.js', '--help'])
  assert.match(stderr, /^error: vuepeg: no engine loads/)
  assert.equal(status, 2)
})
