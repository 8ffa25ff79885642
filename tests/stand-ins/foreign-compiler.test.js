// A `compiler` that is not vuepeg. tests/toolchain/loader-options.test.js has NativeScript's.
const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
const reference = require('vue-template-compiler')
const olderReference = require('vue-template-compiler-2.6/build')
const { parsesAsEs5 } = require('../support/program')
const { installStandIns } = require('../../test-support/stand-ins')

/** Gives what `action` writes with `console.warn`. */
function warningsOf(action) {
  const [{ warn }, warnings] = [console, []]
  console.warn = (text) => warnings.push(text)
  try {
    action()
  } finally {
    console.warn = warn
  }
  return warnings
}

for (const [vue, name] of [
  ['2.7.16', '@vue/compiler-sfc'],
  ['2.6.14', '@vue/component-compiler-utils'],
]) {
  describe(name, () => {
    const project = installStandIns(vue)
    const { compileTemplate, parse } = project.load(name)
    project.write('node_modules/own/package.json', '{ "name": "own-compiler" }')
    project.write('node_modules/own/index.js', 'exports.compile = (...given) => exports.inner(...given)')
    const own = Object.assign(project.load('own'), { inner: olderReference.compile })

    it("Vue's own stops the build, each time", () => {
      for (const compiler of [reference, reference, olderReference, { compile: reference.compile }]) {
        assert.throws(() => compileTemplate({ source: '<p/>', compiler }), /Vue's own .* Run `npx vuepeg setup`/)
      }
    })

    it('another is used, and named once', () => {
      const warnings = warningsOf(() => {
        for (const compiler of [project.load('vuepeg'), project.load('vue-template-compiler'), own, { ...own }]) {
          // vuepeg corrects this entity.
          const { code } = compileTemplate({ source: '<p title="&copy;"/>', compiler })
          assert.equal(code.includes('&copy;'), compiler.compile === own.compile)
        }
      })
      assert.equal(warnings.length, 1)
      assert.match(warnings[0], /templates are compiled by own-compiler/)
    })

    it("its code suits the project's Vue and bundler", () => {
      const source = '<p :a="{ ...props.b, c: (d) => `${d}` }"><img src="./e.png"></p>'
      const { code } = compileTemplate({ source, compiler: own, isFunctional: true, transformAssetUrls: true })
      assert.match(code, /require\("\.\/e\.png"\)/)
      const isOlder = vue === '2.6.14'
      assert.deepEqual([parsesAsEs5(code), /_c ?= ?_vm\._c/.test(code)], [isOlder, isOlder])
    })

    it('its errors have their place, and its code has no types', () => {
      const compile = (html) => {
        const [source, filename] = [`\n<template>${html}</template><script lang="ts"></script>`, project.path('A.vue')]
        const { content } = parse({ source, filename, compiler: olderReference }).template
        return compileTemplate({ source: content, filename, compiler: own })
      }
      assert.match(compile('<p><b></p>').errors[0], /A\.vue:2:14: tag <b>/)
      assert.match(compile('a').errors[0], /A\.vue:2:11: .*root element/)
      assert.match(compile('<p :a="f<T>(b)"/>').code, /_vm\.f *\(_vm\.b\)/)
    })
  })
}
