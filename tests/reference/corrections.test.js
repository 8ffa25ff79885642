// What is recorded for the cases whose pages tests/corrections plays, and that their near misses are left alone.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const sfc = require('@vue/compiler-sfc')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { readCases } = require('../support/cases')

function check({ template, options, mode, typescript }) {
  const script = typescript ? '<script lang="ts"></script>' : ''
  const source = `<template${mode === 'functional' ? ' functional' : ''}>${template}</template>${script}`
  return vuepeg.check(source, { ...options, filename: 'Case.vue', ssr: mode === 'server' })
}

const codes = (found) => found.map(({ code }) => code)

for (const row of readCases('right-code')) {
  test(`${row.kind} is recorded, and is no warning: ${row.about}`, () => {
    const { errors, warnings, tips, corrections } = check(row)
    assert.ok(codes(corrections).includes(row.kind), codes(corrections).join())
    assert.deepEqual([...errors, ...tips, ...warnings.filter(({ code }) => code !== 'undefined-name')], [])
  })
}

for (const row of readCases('unchanged')) {
  test(`a near miss of ${row.kind} keeps the reference's code: ${JSON.stringify(row.template)}`, () => {
    const [optimizeSSR, isFunctional] = [row.mode === 'server', row.mode === 'functional']
    const codeOf = (compiler, { compileTemplate }) => {
      const { render, staticRenderFns } = compiler[optimizeSSR ? 'ssrCompile' : 'compile'](row.template, row.options)
      const file = { source: row.template, filename: 'Case.vue', compilerOptions: { ...row.options } }
      const { code, errors } = compileTemplate({ ...file, optimizeSSR, isFunctional, prettify: false })
      return { render, staticRenderFns, code, errors }
    }
    assert.deepEqual(codeOf(vuepeg, vuepeg), codeOf(reference, sfc))
    assert.deepEqual(check(row).corrections, [])
  })
}

test('a correction has its place, and adds nothing to a build', () => {
  const template = '<p>😀\n  <a @click="löschen"/></p>'
  const [{ code, line, column, start, end }] = vuepeg.check(template).corrections
  assert.deepEqual([code, line, column, template.slice(start, end)], ['handler-never-called', 2, 14, 'löschen'])
  for (const { errors, tips } of [vuepeg.compile(template), vuepeg.compileTemplate({ source: template })]) {
    assert.deepEqual([errors, tips], [[], []])
  }
})

test('a comment hides a correction from `check`, and the code is right all the same', () => {
  const [comment, element] = ['<!-- vuepeg-ignore handler-never-called -->', '<a @click="löschen"/>']
  const { errors, warnings, corrections } = vuepeg.check(`<p>${comment}${element}</p>`)
  assert.deepEqual([errors, warnings, corrections], [[], [], []])
  assert.equal(vuepeg.compile(`<p>${comment}${element}</p>`).render, vuepeg.compile(`<p>${element}</p>`).render)
})

test('every target has the corrections', () => {
  for (const row of readCases('right-code')) {
    for (const target of ['2.6.6', '2.6.12', '2.6', '2.7.3', 'any']) {
      const { corrections } = check({ ...row, options: { ...row.options, target } })
      assert.ok(codes(corrections).includes(row.kind), `${target}: ${row.template}`)
    }
  }
})
