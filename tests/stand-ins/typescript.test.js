// A template is read in its component's language, however a tool splits the file and compiles the template.
const assert = require('node:assert/strict')
const path = require('node:path')
const querystring = require('node:querystring')
const { describe, it } = require('node:test')
const vuepeg = require('vuepeg')
const { templates } = require('../../test-support/corpus')
const { installStandIns } = require('../../test-support/stand-ins')

/** Each is valid JavaScript too, where it gives `false`. */
const CALLS = ['f<T>(a)', 'f<T> (a)', 'f<T>\n(a)', 'f<T>/**/(a)', 'f<T>`a`']
const htmlWith = (expression) => `<p :id="${expression}"></p>`
const component = (template, lang) => `${template}\n<script${lang ? ` lang="${lang}"` : ''}>export default {}</script>`
const inline = (expression, lang) => component(`<template>${htmlWith(expression)}</template>`, lang)

const instance = () => ({ f: () => 'called', a: 1, B: 1, _c: (_, data) => data.attrs.id })
function idOfModule({ code, errors }) {
  assert.deepEqual(errors, [])
  const vm = instance()
  return new Function(`${code};return render`)().call({ ...vm, _self: vm })
}
function idOfFunction({ render, errors }) {
  assert.deepEqual(errors, [])
  return new Function(render).call(instance())
}

let count = 0

for (const [vue, name] of [
  ['2.7.16', '@vue/compiler-sfc'],
  ['2.6.14', '@vue/component-compiler-utils'],
]) {
  describe(name, () => {
    const project = installStandIns(vue)
    const [utils, compiler] = [name, 'vue-template-compiler'].map(project.load)
    const newFile = () => project.path(`${count++}.vue`)
    // ES5 has no tagged templates.
    const calls = vue === '2.7.16' ? CALLS : CALLS.slice(0, -1)

    /** As Vite and jest call it. No file is on disk. */
    function byName(text, { filename = newFile(), source } = {}) {
      const { template } = utils.parse({ source: text, filename, compiler })
      return utils.compileTemplate({ source: source ?? template.content, filename, compiler })
    }

    /** What vue-loader's request for the template's module passes on. */
    function requestOptions(text, filename) {
      const { attrs } = utils.parse({ source: text, filename: path.basename(filename), compiler }).template
      const query = {}
      for (const key in attrs) query[key] = attrs[key]
      return { comments: querystring.parse(querystring.stringify(query)).comments }
    }

    it('a call with type arguments, however it is spaced', () => {
      for (const call of calls) {
        assert.equal(idOfModule(byName(inline(call, 'ts'))), 'called', call)
        assert.equal(idOfModule(byName(inline(call))), false, call)
      }
    })

    it('each language that `check` takes for TypeScript, and no other', () => {
      for (const lang of ['ts', 'tsx', 'mts', 'cts', 'TS', 'typescript', 'js', 'jsx', 'mjs', 'coffee']) {
        const text = inline('f(a as T)', lang)
        const expected = vuepeg.check(text, { filename: newFile() }).errors.length
        assert.equal(byName(text).errors.length, expected, lang)
      }
    })

    it('follows an edit of the language', () => {
      const filename = newFile()
      const ids = ['ts', '', 'ts'].map((lang) => idOfModule(byName(inline(CALLS[0], lang), { filename })))
      assert.deepEqual(ids, ['called', false, 'called'])
    })

    it('a `<template src>`, where the tool names the component', () => {
      const text = component('<template src="./a.html"></template>', 'ts')
      assert.equal(idOfModule(byName(text, { source: htmlWith(CALLS[0]) })), 'called')
    })

    it('an HTML file that components in both languages share, where the tool names only that file', () => {
      const requests = ['ts', ''].map((lang) => requestOptions(component('<template src="a"/>', lang), newFile()))
      const options = { source: htmlWith(CALLS[0]), filename: project.path('a.html'), compiler }
      const ids = requests.map((compilerOptions) => idOfModule(utils.compileTemplate({ ...options, compilerOptions })))
      assert.deepEqual(ids, ['called', false])
    })

    it('namesakes with one template, whichever was split last', () => {
      const files = [['ts', 'called'], ['', false]].map(([lang, id]) => [inline(CALLS[0], lang), `${lang}/i.vue`, id])
      for (const order of [files, [...files].reverse()]) {
        const requests = order.map(([text, file]) => requestOptions(text, file))
        for (const [index, [, file, id]] of order.entries()) {
          const options = { source: htmlWith(CALLS[0]), filename: project.path(file), compiler }
          assert.equal(idOfModule(utils.compileTemplate({ ...options, compilerOptions: requests[index] })), id)
        }
      }
    })

    it('a file that this process has not split', () => {
      const filename = newFile()
      project.write(path.basename(filename), inline(CALLS[1], 'ts'))
      assert.equal(idOfModule(utils.compileTemplate({ source: htmlWith(CALLS[1]), filename, compiler })), 'called')
    })

    it("comments stay as the template's tag asks, and the tag's attributes as they are written", () => {
      const source = '<p><!--note--></p>'
      for (const attribute of ['', ' comments']) {
        const [text, filename] = [component(`<template${attribute}>${source}</template>`, 'ts'), newFile()]
        // The second time, the descriptor comes from upstream's cache.
        for (const compilerOptions of [requestOptions(text, filename), requestOptions(text, filename)]) {
          const { code } = utils.compileTemplate({ source, filename, compiler, compilerOptions })
          assert.equal(code.includes('note'), Boolean(attribute))
        }
      }
      const { attrs } = utils.parse({ source: inline('a', 'ts'), filename: newFile(), compiler }).template
      assert.deepEqual(Object.keys(attrs), [])
    })

    it('an error has its place in a file that is not on disk', () => {
      assert.match(byName(`<style></style>\n${inline('a b', 'ts')}`).errors[0], /\d+\.vue:2:\d+: /)
    })
  })
}

describe('tools that call only `parseComponent` and `compile`', () => {
  const { parseComponent, compile, ssrCompile } = installStandIns('2.6.14').load('vue-template-compiler')
  const split = (text) => parseComponent(text).template.content

  it('get JavaScript for TypeScript', () => {
    const [typed, plain] = [split(inline('f<A> (a)', 'ts')), split(inline('f<B> (a)'))]
    assert.deepEqual([typed, plain].map((template) => idOfFunction(compile(template))), ['called', false])
    assert.deepEqual(ssrCompile(split(inline('a as T', 'ts'))).errors, [])
  })

  it('get an error where the language is unknown and matters', () => {
    split(component('<template src="./a.html"></template>', 'ts'))
    const [shared] = ['ts', ''].map((lang) => split(inline('f<C>(a)', lang)))
    for (const template of [shared, htmlWith('f<D>(a)')]) {
      assert.match(compile(template).errors[0], /a call in TypeScript and two comparisons in JavaScript/)
      assert.equal(idOfFunction(compile(template, { removeTypes: true })), 'called')
    }
    for (const plain of ['f(a)', '(f<T) > (a)', 'f(a < b, c > d)']) {
      assert.deepEqual(compile(htmlWith(plain)).errors, [])
    }
  })
})

it('a template without types has the same code in either language', () => {
  for (const { template: source } of templates()) {
    const [plain, typed] = [false, true].map((removeTypes) =>
      vuepeg.compileTemplate({ source, compilerOptions: { removeTypes } }),
    )
    assert.equal(typed.code, plain.code)
  }
})
