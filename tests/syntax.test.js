// The switches through the front ends. Their cases are under snapshots/cases/syntax.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { test } = require('node:test')
const reference = require('vue-template-compiler')
const { compile } = require('vuepeg')
const { uncorrected } = require('./support/corrections')
const { samples } = require('./support/generator')

const ALL = ['same-name', 'model-arg', 'tag-comments']

function compileFile(context, source, ...flags) {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-'))
  context.after(() => fs.rmSync(directory, { recursive: true }))
  fs.writeFileSync(path.join(directory, 'A.vue'), source)
  const command = [path.join(__dirname, '../npm/vuepeg/cli.js'), 'compile', 'A.vue', '--format', 'json', ...flags]
  return spawnSync(process.execPath, command, { cwd: directory, encoding: 'utf8' })
}

test('the flag switches them on in a .vue file, whose splitting also skips comments in tags', (context) => {
  const source = '<template><x-y :id v-model:a="b"><template <!-- c --> #d>e</template>f</x-y></template>'
  const { status, stdout } = compileFile(context, source, '--syntax', ALL.join())
  const { render } = reference.compile('<x-y :id="id" :a.sync="b"><template #d>e</template>f</x-y>')
  assert.deepEqual([status, JSON.parse(stdout).render], [0, render])
})

test('misuse has its position in the file', (context) => {
  for (const [attribute, column] of [[':[name]', 6], ['v-model:title="t"', 6], ['id <!-- why', 9]]) {
    const source = `<template>\n  <a ${attribute}></a>\n</template>`
    const { status, stdout } = compileFile(context, source, '--syntax', ALL.join())
    const found = JSON.parse(stdout).errors.filter(({ code }) => code === 'syntax-misuse')
    assert.deepEqual([status, found.map((error) => [error.line, error.column])], [1, [[2, column]]], attribute)
  }
})

test('an unknown name is refused, with the known ones', (context) => {
  const { status, stderr } = compileFile(context, '', '--syntax', 'samename')
  assert.equal(status, 2)
  assert.match(stderr, /same-name, model-arg, tag-comments/)
  assert.throws(() => compile('<p/>', { syntax: ['samename'] }), { name: 'TypeError', message: /syntax.*same-name/ })
})

test('templates that use none of them compile as before', () => {
  for (const { template, options } of uncorrected(samples(300, { kinds: ['valid'] }))) {
    const { render, staticRenderFns, errors } = compile(template, { ...options, syntax: ALL })
    const expected = reference.compile(template, options)
    assert.deepEqual([render, staticRenderFns, errors], [expected.render, expected.staticRenderFns, []], template)
  }
})
