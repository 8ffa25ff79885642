// Messages and maps name places in the `.vue` file, though the tools hand over the template alone.
const assert = require('node:assert/strict')
const { SourceMap } = require('node:module')
const path = require('node:path')
const { describe, it } = require('node:test')
const { installStandIns } = require('../../test-support/stand-ins')

describe('places in the file', () => {
  const project = installStandIns('2.7.16')
  const sfc = project.load('@vue/compiler-sfc')
  const SCRIPT = '<script>\n// 😀 <p :a="b c">\n</script>\n'

  /** Writes a file and compiles its template, as the tools do. */
  function compile(text, options) {
    project.write('A.vue', text)
    const filename = project.path('A.vue')
    const { content } = sfc.parse({ source: text, filename }).template
    return sfc.compileTemplate({ source: content, filename, ...options })
  }
  const placeIn = (message) => path.basename(message.match(/^(.*?:\d+:\d+): /)[1])

  const FILES = {
    'after a script': [`${SCRIPT}<template>\n  <div>\n\n    <p id="a" id="b"/>\n  </div>\n</template>`, '7:15'],
    'on the line of its tag': [`${SCRIPT}<template><p id="a" id="b"/></template>`, '4:21'],
    'with CRLF and a BOM': ['\uFEFF<style></style>\r\n<template>\r\n\t<p id="a"\r\n\t\tid="b"/>\r\n</template>', '4:3'],
    'with CRLF, in text that repeats': ['<template>\r\n  <p>\r\n    <b><b></b>\r\n  </p>\r\n</template>', '3:5'],
    'after wide characters': ['<template>\n  <p title="😀é" id="a" id="b"/>\n</template>', '2:25'],
  }
  for (const [name, [text, place]] of Object.entries(FILES)) {
    it(`an error ${name}`, () => {
      const places = compile(text).errors.map(placeIn)
      assert.ok(places.includes(`A.vue:${place}`), String(places))
    })
  }

  it('a block that is lost, in either `parse`', () => {
    const source = '<template><p/></template>\n<script>a()</script>\n<script>b()</script>'
    const [file, message] = [{ source, filename: 'A.vue' }, /^SyntaxError: A.vue:2:1: This <script> is dropped/]
    assert.throws(() => sfc.parse(file), message)
    const [utils, compiler] = ['@vue/component-compiler-utils', 'vue-template-compiler'].map(project.load)
    assert.throws(() => utils.parse({ ...file, compiler }), message)
  })

  it('a handler that only TypeScript reads as a path', () => {
    const { code, errors } = compile('<template><p @a="box!.go"/></template><script lang="ts"></script>')
    assert.deepEqual(errors, [])
    assert.match(code, /_vm\.box ?\.go.*\.apply\(null, arguments\)/)
  })

  it('an error in what a loader made from pug', () => {
    const text = `${SCRIPT}<template lang="pug">\ndiv\n  p(id="a" id="b")\n</template>`
    assert.deepEqual(compile(text, { source: '<div><p id="a" id="b"></p></div>' }).errors.map(placeIn), ['A.vue:6:12'])
  })

  it('an error that only the HTML shows', () => {
    const [error] = compile(`${SCRIPT}<template lang="pug">\np a\np b\n</template>`, {
      source: '<p>a</p><p>b</p>',
    }).errors
    assert.match(error, /A\.vue:4:22: In the HTML made from this template: /)
  })

  it('an error in a `src` file, whichever name the tool gives', () => {
    const source = '<div>\n  <p id="a" id="b"/>\n</div>'
    project.write('a.html', source)
    for (const filename of ['A.vue', 'a.html']) {
      const { errors } = compile('<template src="./a.html"></template>', { source, filename: project.path(filename) })
      assert.deepEqual(errors.map(placeIn), ['a.html:2:13'])
    }
  })

  it('an error in a file that is not on disk', () => {
    for (const filename of ['virtual.vue', '\0virtual.vue', path.join(__filename, 'virtual.vue')]) {
      const [error] = sfc.compileTemplate({ source: '<p id="a" id="b"/>', filename }).errors
      assert.ok(error.startsWith(`${filename.replace('\0', '␀')}: `), error)
    }
  })

  it('the code frame that vue-loader asks for', () => {
    const { source, errors } = compile(FILES['after a script'][0], { compilerOptions: { outputSourceRange: true } })
    const [{ start, end }] = errors
    assert.equal(source.slice(start, end), 'id="b"')
    assert.match(sfc.generateCodeFrame(source, start, end), /^7 {2}\| {6}<p id="a" id="b"\/>\n {3}\| {16}\^{6}$/m)
    assert.equal(
      sfc.generateCodeFrame('other', 0, 1),
      require('vue-template-compiler').generateCodeFrame('other', 0, 1),
    )
  })

  it('the source map', () => {
    const text = `${SCRIPT}<template><p :a="first">\n    {{ second }}\n  </p>\n</template>`
    const { code, map } = compile(text)
    const find = (word) => new SourceMap(map).findEntry(0, code.indexOf(word))
    assert.deepEqual(
      ['first', 'second'].map(find).map((it) => [it.originalLine, it.originalColumn]),
      [
        [3, 17],
        [4, 7],
      ],
    )
    assert.deepEqual(map.sourcesContent, [text])
  })
})
