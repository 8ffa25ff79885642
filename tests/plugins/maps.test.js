// The ways in which the plugins move a map, each against an exact answer.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { decode } = require('@jridgewell/sourcemap-codec')
const esbuild = require('esbuild')
const pug = require('pug')
const { SourceMapConsumer } = require('source-map-js')
const { compileTemplate } = require('../..')
const { follow } = require('../../npm/vuepeg/source-maps/follow')
const { pointsInFile } = require('../../npm/vuepeg/source-maps/into-file')
const { throughLoader, throughPlugin } = require('../../npm/vuepeg/source-maps/later-step')
const { lineByLine } = require('../../npm/vuepeg/source-maps/line-by-line')
const { lineStarts, mapOf, pointsOf, positionOf } = require('../../npm/vuepeg/source-maps/points')
const { placeIn } = require('../../npm/vuepeg/stand-ins/place')
const { templates } = require('../../test-support/corpus')
const { program } = require('../support/program')

const compiled = (source, compilerOptions) => compileTemplate({ source, compilerOptions, isProduction: true })
const originalAt = (points, offset) => points.findLast(({ generated }) => generated <= offset)?.original

test('points and maps turn into each other, whatever ends a line', () => {
  const source = '<p :a="b +\r\n c +\r d" @x="\'😀\u2028\' + e">\u2028\n{{ f }}</p>'
  const { code, map } = compiled(source)
  const points = pointsOf(map.mappings, code, source)
  const names = points.filter(({ original }) => /[b-f]/.test(source[original] ?? ''))
  assert.deepEqual(
    names.map(({ generated, original }) => [code.slice(generated).match(/^(?:_vm\.)?(.)/)[1], source[original]]),
    [...'bcdef'].map((name) => [name, name]),
  )
  assert.deepEqual(decode(mapOf(points, code, { text: source }).mappings).flat(), decode(map.mappings).flat())
})

test("follows the corpus's code through esbuild, as esbuild's own map does", () => {
  let [total, misses] = [0, 0]
  for (const { template } of templates().filter((_, index) => index % 3 === 0)) {
    const { code, map } = compiled(template)
    const points = pointsOf(map.mappings, code, template)
    // esbuild renames the variables that hide these.
    const input = `${code}const item = 0, index = 0`
    const printed = esbuild.transformSync(input, { sourcemap: true, target: 'es2019' })
    const followed = follow(points, code, printed.code)
    for (const { generated, original } of pointsOf(JSON.parse(printed.map).mappings, printed.code, input)) {
      const isProperty = printed.code[generated - 1] === '.' && code[original - 1] === '.'
      const exact = isProperty ? originalAt(points, original) : undefined
      if (exact === undefined) continue
      total++
      misses += Number(originalAt(followed, generated) !== exact)
    }
  }
  assert.ok(total > 10_000, `${total} names`)
  assert.equal(misses, 0, `of ${total}`)
})

test('follows code past thousands of variables and checks that a tool has added', () => {
  const source = `<div>${Array.from({ length: 3000 }, (_, n) => `<p :a="b?.c${n}?.d === null"/>\n`).join('')}</div>`
  const { code, map } = compiled(source)
  const lowered = esbuild.transformSync(code, { target: 'es2019' }).code
  const followed = follow(pointsOf(map.mappings, code, source), code, lowered)
  for (const name of ['c0', 'c1500', 'c2999']) {
    assert.equal(originalAt(followed, lowered.indexOf(`.${name})`) + 1), source.indexOf(`${name}?`))
  }
})

/** Imports each tag at the top, as unplugin-vue-components does. Every name of the code stays, in its order. */
function withImports(code) {
  const imports = []
  const body = code.replace(/_c\('([\w-]+)'/g, (_, tag) => `_c(tag${imports.push(tag)}`)
  return imports.map((tag, index) => `import { Tag as tag${index + 1} } from '${tag}'\n`).join('') + body
}

/** Where `points` lead each name of a property in `code`. */
const placesOfNames = (points, code) =>
  Array.from(code.matchAll(/(?<=_vm\.)\w+/g), ({ index }) => originalAt(points, index))

test("carries the corpus's maps through a loader that adds imports, whatever map it gives", () => {
  for (const { template } of templates().filter((_, index) => index % 5 === 0)) {
    const { code, map } = compiled(template)
    const output = withImports(code)
    const expected = placesOfNames(pointsOf(map.mappings, code, template), code)
    for (const given of [undefined, map, { sources: ['a.js'], mappings: ';AAAA;AACA' }]) {
      const carried = throughLoader({ code, map }, { code: output, map: given })
      assert.deepEqual(placesOfNames(pointsOf(carried.map.mappings, output, template), output), expected, template)
      assert.equal(carried.isLost, false)
    }
  }
})

test('follows a module past more imports than a diff sees at once', () => {
  const source = `<div>${'<v-btn :to="from" @click="as(to)"/>\n'.repeat(400)}</div>`
  const code = `import a from 'a'\n${compiled(source).code}`
  const output = withImports(code)
  const points = pointsOf(throughPlugin('a.vue', code, { code: output }).map.mappings, output, code)
  const expected = Array.from(code.matchAll(/(?<=_vm\.)\w+/g), ({ index }) => index)
  assert.deepEqual(placesOfNames(points, output), expected)
  assert.equal(originalAt(points, output.indexOf("import a from 'a'")), 0)
  assert.equal(originalAt(points, output.lastIndexOf('}')), code.lastIndexOf('}'))
})

test("keeps a plugin's own map if it is exact, and tells when nothing can be found", () => {
  const { code } = compiled('<p><b v-for="row in rows" :title="row.a.b">{{ c.d }}</b></p>')
  const minified = esbuild.transformSync(code, { minify: true, sourcemap: true })
  assert.deepEqual(throughPlugin('a.vue', code, minified), { map: JSON.parse(minified.map), isLost: false })
  assert.equal(throughPlugin('a.vue', code, { code: `eval(${JSON.stringify(code)})` }).isLost, true)
})

test('takes no dotted words in a string for names that a loader has lost', () => {
  const { code, map } = compiled('<p :title="t(`a.b.c.d.e.${f}`)">{{ t("g.h.i.j.k.l") }}</p>')
  const lowered = esbuild.transformSync(code, { supported: { 'template-literal': false } }).code
  assert.equal(throughLoader({ code, map }, { code: lowered }).isLost, false)
})

/** Checks that the program is the same, and gives the template's lines that each line of the code leads to. */
function linesOf(source, compilerOptions) {
  const { code, map } = compiled(source, compilerOptions)
  const broken = lineByLine(code, map)
  assert.equal(program(broken.code), program(code))
  const [before, after] = [{ code, map }, broken].map((side) =>
    pointsOf(side.map.mappings, side.code, source).map(({ generated, original }) => [side.code[generated], original]),
  )
  assert.deepEqual(after, before)
  return decode(broken.map.mappings).map((line) => [...new Set(line.flatMap((segment) => segment[2] ?? []))])
}

test('line by line, each line of code comes from one line of a template in the corpus', () => {
  const lines = templates().flatMap(({ template }, index) => linesOf(template, index % 2 && { optimize: 'blocks' }))
  assert.ok(lines.length > 10_000)
  // A directive's code quotes its expression, and a string can't be broken.
  const mixed = lines.filter((line) => line.length > 1).length
  assert.ok(mixed < lines.length / 500, `${mixed} of ${lines.length}`)
})

test('line by line, the code of a template on one line stays as it is', () => {
  const { code, map } = compiled('<p :a="b + c" @d="e(f)">{{ g.h }}</p>')
  assert.equal(lineByLine(code, map).code, code)
})

test('line by line, no line ends where that would change the program', () => {
  for (const source of [
    '<p :a="a"\n@b="b(1)"\n@c="c++"\n:d="\nasync (e) => e"/>',
    '<p :a="a"\n:b="function* () { yield b; throw c }"\n:d="`${\ne} f` + /[\'\\/]/"/>',
    '<p :a="a"\nv-b="c +\n\'d e\'"/>',
  ]) {
    assert.ok(linesOf(source).flat().length >= 3)
  }
  const map = { mappings: 'AAAA,OACA,CACA,IACA,EACA' }
  assert.equal(lineByLine('return a++, b =>c', map).code, 'return a++, \nb =>c')
})

test('in pug, an expression leads to its own text, in a mixin and a loop too', () => {
  const source = [
    'mixin row',
    '  li(:key="item.id") {{ item.inMixin }}',
    'ul.item',
    '  //- item.price',
    `  li(v-if="a < b && item.price" title='"') {{ item.name }}`,
    '  +row',
    '  each n in [1, 2]',
    '    li(@click="item.inLoop()")',
    '    +row',
    "  li(:title='item.' + 'put' + 'Together') {{ item.name }}",
  ].join('\n')
  const result = compiled(pug.render(source, { doctype: 'html' }))
  const place = placeIn('a.pug', source, null, result.source)
  const consumer = new SourceMapConsumer(mapOf(pointsInFile(result, place), result.code, place))
  const starts = lineStarts(result.code, 'code')
  const found = Array.from(result.code.matchAll(/(?<=item\.)\w+/g), ({ 0: name, index }) => {
    const [line, column] = positionOf(starts, index)
    const at = consumer.originalPositionFor({ line: line + 1, column })
    return `${name} ${at.line}${source.split('\n')[at.line - 1].startsWith(name, at.column) ? '' : ' nearby'}`
  })
  const row = ['id 2', 'inMixin 2']
  const loop = ['inLoop 8', ...row]
  assert.deepEqual(found, ['price 5', 'name 5', ...row, ...loop, ...loop, 'putTogether 1 nearby', 'name 10'])
})
