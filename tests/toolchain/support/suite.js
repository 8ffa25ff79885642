// What every set-up's tests have in common.
const assert = require('node:assert/strict')
const { createRequire } = require('node:module')
const { devNull } = require('node:os')
const { after, before } = require('node:test')
const { compareResults } = require('../../../npm/vuepeg/commands/verify/compare-code')
const { KNOWN_IN_ES5 } = require('../../../npm/vuepeg/commands/verify/known-in-es5')
const { launch } = require('../../../test-support/browser')
const { assertByVuepeg } = require('../../../test-support/who-compiled')
const { olderProgram, program } = require('../../support/program')

/** A browser for the tests of this file. */
function useBrowser() {
  const shared = {}
  before(async () => (shared.browser = await launch()))
  after(() => shared.browser?.close())
  return () => shared.browser
}

/**
 * Installs `project`, lets `record` note how it behaves on the reference, then switches it to vuepeg in place,
 * with whatever caches the tools have left, as a team would.
 */
function switchOver(project, record, { hasComponents = true } = {}) {
  before(async () => {
    await project.install()
    await record()
    await project.migrate()
    // Unlogged, or the reference's code in `verify` would become what the builds expect.
    if (hasComponents) await project.run('vuepeg verify', { SPY_LOG: devNull })
  })
  after(() => project.remove())
}

/** Vue 2.6's tools give ES5, whose forms for newer syntax differ from ours. Nothing else may differ. */
function isSameEs5(code, expected) {
  if (olderProgram(code) === olderProgram(expected)) return true
  const trial = { mode: {}, version: '2.6.14', isEs5: true }
  const { difference, reasons } = compareResults({ code }, { code: expected }, trial)
  return !difference && reasons.every((it) => KNOWN_IN_ES5.some(({ reason }) => reason === it))
}

const isSameProgram = (code, expected) =>
  expected.startsWith('var render = function render') ? program(code) === program(expected) : isSameEs5(code, expected)

/**
 * As well, each template's code is the program that the reference gave in the same command, before the switch.
 * That of the `corrected` files is another.
 */
function assertSameCode(report, files, corrected = []) {
  assertByVuepeg(report, files)
  for (const { name, file, input, code, expected } of report.byVuepeg) {
    assert.ok(expected, `the reference never compiled ${file ?? input}`)
    if (code === expected && !corrected.includes(file)) continue
    const isSame = name === 'compileTemplate' && isSameProgram(code, expected)
    assert.equal(isSame, !corrected.includes(file), `${file}\n${code}\n${expected}`)
  }
}

/** Runs `action` with both optimizations on. It is given the check to use in place of `assertSameCode`. */
const optimized = (project, action) =>
  project.withCompilerOptions({ optimize: 'blocks', skipUnchangedChildren: true }, () =>
    action((report, files) => {
      assertByVuepeg(report, files)
      const { length } = report.byVuepeg.filter(({ code }) => code.includes('vuepeg/runtime'))
      assert.ok(length >= files.length / 2, `only ${length} templates were optimized`)
    }),
  )

/** Breaks two templates in turn, one that follows a script and one in pug. `run` gives the tool's output. */
async function assertErrorsAreLocated(project, run) {
  const faults = [
    ['src/App.vue', ':cents="product.cents"', ':cents="product cents"'],
    ['src/components/ShopFooter.vue', ':key="day"', ':key="day day"'],
  ]
  for (const [file, right, wrong] of faults) {
    const lines = project.read(file).split('\n')
    const line = lines.findIndex((text) => text.includes(right))
    const output = await project.withEdit(file, right, wrong, run)
    const [, shownLine, shownColumn] = output.match(new RegExp(`${file}:(\\d+):(\\d+): `)) ?? assert.fail(output)
    assert.equal(Number(shownLine), line + 1, output)
    const intoAttribute = shownColumn - 1 - lines[line].indexOf(right)
    assert.ok(intoAttribute >= 0 && intoAttribute < wrong.length, output)
    // Where the tool draws a code frame, its numbers are the file's too.
    for (const [, number] of output.matchAll(new RegExp(`(\\d+) *\\|.*${wrong}`, 'g'))) {
      assert.equal(Number(number), line + 1, output)
    }
  }
}

/** Vue's compiler lets both pass, at least in production. `run` gives the output of a tool that has failed. */
async function assertLossesStop(project, run) {
  for (const [right, wrong, message] of [
    [':cents="product.cents"', 'v-else', /App.vue:\d+:\d+: .*v-else/],
    ['<template>', '<template><p>lost</p></template><template>', /App.vue:\d+:\d+: This <template> is dropped/],
  ]) {
    assert.match(await project.withEdit('src/App.vue', right, wrong, run), message)
  }
}

/** Runs `build` with TypeScript in a template. No tool tells the compiler of that. */
const withTypeScript = (project, build) =>
  project.withEdit('src/components/ProductList.vue', '<script>', '<script lang="ts">', () =>
    project.withEdit('src/components/ProductList.vue', 'product.aisle', '(product!.aisle as string)', () =>
      build(assertByVuepeg),
    ),
  )

/** The packages that have advisories are gone, and the postcss that ours load is past the known ones. */
function assertReplaced(project) {
  const lock = Object.entries(JSON.parse(project.read('package-lock.json')).packages)
  const replaced = lock.filter(([place]) => /\/(vue-template-compiler|@vue\/component-compiler-utils)$/.test(place))
  assert.deepEqual(replaced.map(([, { name }]) => name).sort(), [
    '@vuepeg/component-compiler-utils',
    '@vuepeg/vue-template-compiler',
  ])
  const standIn = createRequire(project.path('node_modules/@vue/component-compiler-utils/index.js'))
  const { version } = createRequire(standIn.resolve('upstream-compiler-sfc'))('postcss/package.json')
  assert.ok(version.localeCompare('8.5.19', 'en', { numeric: true }) >= 0, `postcss ${version}`)
}

module.exports = {
  assertErrorsAreLocated,
  assertLossesStop,
  assertReplaced,
  assertSameCode,
  optimized,
  switchOver,
  useBrowser,
  withTypeScript,
}
