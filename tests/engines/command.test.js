// The command does the same on both engines.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { scratch, vuepeg } = require('../support/command')
const { DIRECTORY } = require('../../test-support/corpus')

/** All that comes of the command on each engine, the files in `out` too. `prepare` fills the working directory. */
function assertSame(t, args, prepare = () => {}, env = {}) {
  const [native, wasm] = ['native', 'wasm'].map((VUEPEG_ENGINE) => {
    const cwd = scratch(t)
    prepare(cwd)
    const { status, stdout, stderr } = vuepeg(args, { cwd, env: { ...process.env, ...env, VUEPEG_ENGINE } })
    const entries = fs.readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    const files = entries.map((entry) => path.join(entry.parentPath, entry.name)).sort()
    const written = files.filter((file) => path.relative(cwd, file).startsWith('out'))
    return { status, stdout, stderr, written: written.map((file) => [path.relative(cwd, file), fs.readFileSync(file)]) }
  })
  assert.deepEqual(wasm, native)
  return wasm
}

const notOnWindows = { skip: process.platform === 'win32' && 'the engines spell its paths differently' }

test('on the corpus', notOnWindows, (t) => {
  const { written } = assertSame(t, ['compile', DIRECTORY, '--out-dir', 'out', '--source-map', '--optimize', 'blocks'])
  assert.equal(written.length, 2 * 1109)
  assert.match(assertSame(t, ['check', DIRECTORY]).stdout, /Checked 1109 files/)
  assert.match(assertSame(t, ['explain', DIRECTORY], undefined, { CLICOLOR_FORCE: '1' }).stdout, /\[1mWorth changing/)
  assert.equal(assertSame(t, ['explain', DIRECTORY, '--html', 'out.html']).written.length, 1)
})

test('with a wrong call, and for its help', (t) => {
  assert.match(assertSame(t, ['compile', '--target', '3']).stderr, /possible values/)
  assert.match(assertSame(t, ['check', '--help']).stdout, /--deny-warnings/)
})

test('with files at the limits, among others', notOnWindows, (t) => {
  const nest = (open, close, times) => `<template><p>${open.repeat(times)}a${close.repeat(times)}</p></template>`
  const files = {
    'a.vue': nest('<b v-for="a in a">', '</b>', 450),
    'b.vue': nest('<b>', '</b>', 501),
    'c.vue': `<template><p :a="${'['.repeat(39_000)}${']'.repeat(39_000)}"/></template>`,
    'd.vue': `<template><p :a="a${'.a'.repeat(260_000)}"/></template>`,
    'e.vue': `<template><p :a="/${'('.repeat(99_000)}${')'.repeat(99_000)}/"/></template>`,
    'f.vue': nest('<b>', '</b>', 1),
  }
  const prepare = (cwd) => Object.entries(files).forEach(([name, text]) => fs.writeFileSync(path.join(cwd, name), text))
  const { status, written } = assertSame(t, ['compile', '.', '--out-dir', 'out'], prepare)
  assert.deepEqual([status, written.map(([name]) => name)], [1, ['out/a.render.js', 'out/f.render.js']])
})

test('with a preload that no thread can run', (t) => {
  const prepare = (cwd) => fs.writeFileSync(path.join(cwd, 'preload.js'), "process.chdir('.')")
  assert.match(assertSame(t, ['--version'], prepare, { NODE_OPTIONS: '--require ./preload.js' }).stdout, /^vuepeg/)
})

test('with an output folder that cannot be made', { skip: process.platform !== 'linux' && 'it is under /proc' }, () => {
  const env = { ...process.env, VUEPEG_ENGINE: 'wasm' }
  const { status, stderr } = vuepeg(['compile', 'examples', '--out-dir', '/proc/a/b'], { env, timeout: 60_000 })
  assert.deepEqual([status, stderr], [2, "error: --out-dir /proc/a/b can't be made: no such file or directory\n"])
})

test('with a name that is not UTF-8', { skip: process.platform !== 'linux' && 'only Linux has such names' }, (t) => {
  const prepare = (cwd) => fs.writeFileSync(Buffer.from(`${cwd}/caf\xe9.vue`, 'latin1'), '<template><p/></template>')
  assert.match(assertSame(t, ['compile', '.'], prepare).stdout, /caf\ufffd\.vue.*_c\('p'\)/s)
})
