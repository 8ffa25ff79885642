// What the stand-ins offer as packages.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { test } = require('node:test')
const { pathToFileURL } = require('node:url')
const { STAND_INS, installStandIns } = require('../../test-support/stand-ins')

const project = installStandIns('2.7.16')
const { load } = project

for (const name of [...Object.keys(STAND_INS), 'vue-template-compiler/build']) {
  test(`${name} has all of upstream's exports, for require and import`, async () => {
    const imported = await import(pathToFileURL(load.resolve(name)))
    for (const key of Object.keys(require(name))) {
      assert.equal(typeof load(name)[key], 'function', key)
      assert.equal(imported[key], load(name)[key], key)
    }
  })
}

test('each asks for the same Node as vuepeg', () => {
  const { engines } = require('vuepeg/package.json')
  for (const name of Object.keys(STAND_INS)) assert.deepEqual(load(`${name}/package.json`).engines, engines)
})

test("a call that is meant for Vue 3's compiler says what to run", () => {
  assert.throws(() => load('@vue/compiler-sfc').parse('<template/>', {}), /Vue 3's compiler.*npx vuepeg setup/)
})

test('vuepeg bundles all its dependencies', () => {
  const { dependencies, bundleDependencies } = require('vuepeg/package.json')
  assert.deepEqual(bundleDependencies, Object.keys(dependencies))
})

test("the types have what programs import from upstream's", () => {
  project.write(
    'use.ts',
    `import * as compiler from 'vue-template-compiler'
    import { CompilerOptionsWithSourceRange, SSROptimizability } from 'vue-template-compiler'
    import { compileStyle, compileTemplate, parse } from '@vue/component-compiler-utils'
    import { SFCBlock, TemplateCompileResult } from '@vue/component-compiler-utils'
    import { SFCCustomBlock } from '@vue/component-compiler-utils/dist/parse'
    import { RawSourceMap, VueTemplateCompiler } from '@vue/component-compiler-utils/dist/types'

    const given = compiler as VueTemplateCompiler
    const block: SFCBlock | null = parse({ source: '', compiler: given }).template
    const result: TemplateCompileResult = compileTemplate({ source: '', filename: '', compiler: given })
    // @ts-expect-error
    compileStyle({ source: 1, filename: '', id: '' })`,
  )
  const tsc = [require.resolve('typescript/bin/tsc'), '--strict', '--noEmit', '--lib', 'es2015', 'use.ts']
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd: project.path() })
  assert.equal(status, 0, String(stdout))
})
