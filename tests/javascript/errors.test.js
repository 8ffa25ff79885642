const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compile } = require('vuepeg')

const errorsOf = (template) => compile(template, { outputSourceRange: true }).errors

// A template, then each error's code, the text it points at, and words of its message.
const ERRORS = [
  ['<p title="😀">&lt; {{ a + }}</p>', ['invalid-expression', 'a +', 'is incomplete']],
  [
    '<p :a=" b c " v-if="(d"/>',
    ['invalid-expression', 'b c', 'unexpected `c`'],
    ['invalid-expression', '(d', 'is incomplete'],
  ],
  ['<p :a="b, c + 1"/>', ['invalid-expression', 'b, c + 1', 'more than one expression']],
  ['<p :a="b\u200b"/>', ['invalid-expression', 'b\u200b', 'invisible character \\u{200b}']],
  ['<p :a="b | f(c d)"/>', ['invalid-expression', 'f(c d)', 'unexpected `d`']],
  ['<p v-html="a b"/>', ['invalid-expression', 'a b', 'unexpected `b`']],
  ['<p v-if=" "/>', ['invalid-expression', 'v-if=" "', 'it is empty']],
  ['<p v-once="a b"/>', ['invalid-expression', 'a b', 'unexpected `b`']],
  ['<p :a="{ __proto__: b, __proto__: c }"/>', ['invalid-expression', '{ __proto__: b, __proto__: c }', '__proto__']],
  ['<p __proto__="a" :__proto__="b"/>', ['invalid-expression', '<p __proto__="a" :__proto__="b"/>', '__proto__']],
  ['<p :a="/(?i:b)/"/>', ['invalid-expression', '/(?i:b)/', 'flags inside']],
  ['<p>{{ }}{{ ...a }}{{ b c }}</p>', ['invalid-expression', 'b c', 'unexpected `c`']],
  ['<p @a="b() // why"/>', ['invalid-handler', 'b() // why', '`//` comment']],
  ['<p @a="b(c d);"/>', ['invalid-expression', 'b(c d);', 'unexpected `d`']],
  ['<p @a="let b; let b"/>', ['invalid-handler', 'let b; let b', 'already been declared']],
  ['<p @a="let $event"/>', ['invalid-handler', 'let $event', 'already been declared']],
  ['<p @a="[f()] = b"/>', ['invalid-handler', '[f()] = b', "`f()` can't be assigned"]],
  ['<p><b v-for="(a.b, i) in c"/></p>', ['invalid-parameters', 'a.b, i', 'unexpected `.`']],
  ['<x-y><template #a="{ b, b }"/></x-y>', ['invalid-parameters', '{ b, b }', 'already been declared']],
  ['<x-y #a #b="c.d"/>', ['invalid-parameters', 'c.d', 'unexpected `.`']],
  ['<input v-model="a + b">', ['invalid-assignment-target', 'a + b', "can't be assigned"]],
  ['<input v-model="a b" type="checkbox">', ['invalid-expression', 'a b', 'unexpected `b`']],
  ['<input v-model="a" type="checkbox" :value="b c">', ['invalid-expression', 'b c', 'unexpected `c`']],
  ['<x-y :a.sync="b ? 0 : 1"/>', ['invalid-assignment-target', 'b ? 0 : 1', "can't be assigned"]],
  ['<p v-a:b\\="c"/>', ['unquotable-name', 'v-a:b\\="c"', 'breaks the string']],
  ['<p @a.ctrl.shift.alt.meta.exact="b"/>', ['exact-with-all-keys', '@a.ctrl.shift.alt.meta.exact="b"', 'no key left']],
  // V8 loads these.
  ['<p @a="f() = 1; g()++" :b.sync="h()"/>'],
  ['<p :a="let + yield + 010" v-if="b, c"/>'],
  // The reference ends its `return` at the line break.
  ['<p :class="\n{ a: 1, b: 2 }"/>'],
]

for (const [template, ...expected] of ERRORS) {
  test(JSON.stringify(template), () => {
    const errors = errorsOf(template)
    const found = errors.map(({ code, start, end }) => [code, template.slice(start, end)])
    assert.deepEqual(
      found,
      expected.map(([code, text]) => [code, text]),
    )
    expected.forEach(([, , words], index) => assert.ok(errors[index].msg.includes(words), errors[index].msg))
  })
}
