const assert = require('node:assert/strict')
const { test } = require('node:test')
const reference = require('vue-template-compiler')
const { generateCodeFrame } = require('vuepeg')

const SOURCE = '<div>\n\n  <p\n\tid="汉😀"\n  >a</p>\n1\n2\n3\n4\n</div>\n'

test('every range of a source is framed as with the reference', () => {
  for (const source of [SOURCE, SOURCE.trim(), '', 'a']) {
    assert.equal(generateCodeFrame(source), reference.generateCodeFrame(source))
    for (let start = 0; start <= source.length; start++) {
      for (let end = 0; end <= source.length; end++) {
        assert.equal(generateCodeFrame(source, start, end), reference.generateCodeFrame(source, start, end))
      }
    }
  }
})

test('CRLF is framed like LF, where the reference drifts or hangs', () => {
  const crlf = SOURCE.replace(/\n/g, '\r\n')
  for (const [from, to] of [['id=', '"\n'], ['<p', '</p>'], ['div>\n', '/div>']]) {
    const frame = (source, newline) =>
      generateCodeFrame(source, ...[from, to].map((text) => source.indexOf(text.replace('\n', newline))))
    assert.equal(frame(crlf, '\r\n'), frame(SOURCE, '\n'))
  }
})

test('a range that leaves the source is cut short', () => {
  assert.equal(generateCodeFrame('a\nb', -5, 1e9), '1  |  a\n   |  ^\n2  |  b\n   |  ^')
  assert.equal(generateCodeFrame('a', 9, 10), '')
})

test('control characters are shown as signs, and take one column each', () => {
  assert.equal(generateCodeFrame('\x1b[2J\x9b\ta', 6, 7), '1  |  ␛[2J\ufffd\ta\n   |        ^')
})
