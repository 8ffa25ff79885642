// Templates at the edge of what the grammar's shortcuts read, or with a character that a quick search could miss.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { differences } = require('../support/differences')

const EDGES = {
  'names that go on after a quick start': '<a.b :c.prop="d" e:f="g" v-h:i="j" @k.stop="l"></a.b>',
  'names that start like raw text': '<scripts><Style>a</Style><styled/><textareas><b></b></textareas></scripts>',
  'attributes with nothing between them': '<a b="c"d="e"" :f="g"@h="i"/>',
  'uneven white space in tags': '<a\n   b="c"\r\n\t d="e"  ><i\n/><b  /></a\n>',
  'events with colons': '<my-a @update:b="c" @d:="e" @f:[g]="h"/>',
  'handlers that look like a method': '<a @a="b.c" @b="c(d)" @c="function(d){}" @d="functions" @e=" f "/>',
  'handlers that start like a call': '<a @a="b(c())" @b="c();" @c="d(&quot;e&quot;)" @d="e()+f"/>',
  'a pipe written as an entity': '<p>{{ a &#124; b }} {{ c |&vert; d }}</p>',
  'a separator written as an entity': '<p>a&#x2028;b</p>',
  'a separator in a value': '<p a="b\u2028c" :d="\'\u2029\'"></p>',
  'a backslash in a name': '<div><p a\\b="c" :d\\n="e" @f\\t="g"></p></div>',
  'a quote that only the value lies beside': '<p a=\'"\' b="" c=d e=\'f\'"g="h" class=" i  j "></p>',
}

for (const [name, template] of Object.entries(EDGES)) {
  test(name, () => assert.deepEqual(differences({ template, options: {} }), []))
}

test('a tag that fails after quick attributes', () => {
  const found = differences({ template: '<p>a<b c="d" e="f" "g">h</p>', options: {} })
  assert.deepEqual(found.map(({ excuse }) => excuse), ['lost markup', 'lost markup'])
})

test('a pipe beside a delimiter that starts with one', () => {
  const sample = { template: '<p>[[a||]</p>', options: { delimiters: ['[[', '|]'] } }
  assert.deepEqual(differences(sample), [])
})
