// Inputs that can be made any size: those of growth.json, and others aimed at how vuepeg itself works.
const vuepeg = require('vuepeg')
const cases = require('./growth.json')

/** `unit`, a string or a function of its position, repeated to fill about `bytes`. */
function fill(unit, bytes) {
  if (typeof unit === 'string') return unit.repeat(Math.ceil(bytes / Buffer.byteLength(unit)))
  let text = ''
  for (let i = 0; text.length < bytes; i++) text += unit(i.toString(36).padStart(5, 'a'))
  return text
}

const run = (before, unit, after) => (bytes) => before + fill(unit, bytes) + after
const siblings = (unit) => run('<div>', unit, '</div>')
const attributes = (unit, tag = 'p') => run(`<${tag}`, unit, `></${tag}>`)
/** Two runs, of which each part of one could be made to look at all of the other. */
const twoRuns = (before, first, middle, second, after) => (bytes) =>
  before + fill(first, bytes / 2) + middle + fill(second, bytes / 2) + after
/** A run at the bottom of a nesting that is near the limit. */
const under = (open, close, unit, depth = 480) =>
  run(`<div>${open.repeat(depth)}`, unit, `${close.repeat(depth)}</div>`)

const TEMPLATES = {
  'empty-elements': siblings('<p/>'),
  'static-trees': run('<div :a="a">', '<p><b/></p>', '</div>'),
  'indented-lines': siblings('\n    <p class="a b" :c="d" @e="f(g)">\n      h {{ i }}\n    </p>'),
  'paragraph-end-tags': siblings('</p>'),
  'comments': siblings('a<!---->'),
  'dropped-tags': siblings('<a"'),
  'doctypes': siblings('a<!doctype <a"'),
  'roots': run('', '<p/>', ''),
  'textareas': siblings('<textarea>a</textarea>'),
  'interpolations': siblings('{{a}}'),
  'compound-interpolations': siblings('{{a+1}} '),
  'interpolations-and-an-unusual-one': run('<p>', '{{a}}', '{{ async () => {} }}</p>'),
  'interpolations-and-a-broken-one': run('<p>', '{{a}}', '{{ ) }}</p>'),
  'broken-interpolations': siblings("{{'}}"),
  'filtered-interpolations': siblings('{{a|f}}'),
  'split-interpolations': siblings('{{a<br>'),
  'closers': run("<p>{{'", '}', '</p>'),
  'comparisons-in-interpolations': siblings('{{a<b}} '),
  'closers-in-strings': siblings("{{'}}'}}"),
  'openers-before-tags': siblings('<b>{{a</b><b>}}</b>'),
  'missed-pipes': siblings('{{é/2|f}}'),
  'false-pipes': run('<p>{{ a', '/*|*/', ' }}</p>'),
  'entities-in-code': run('<p>{{ [', 'a&&notes,', '] }}</p>'),
  'entities-in-one-attribute': run('<p a="', '&copy;&amp;', '"/>'),
  'spaces-in-strings': run('<p>{{ [', "'a  b',", '] }}</p>'),
  'entities': siblings('&lt;'),
  'entities-in-attributes': siblings('<p a="&lt;&amp;copy;"/>'),
  'wide-spaces': siblings('<b>\u3000a</b>'),
  'server-concatenation': siblings('<p :a="a">{{a}}</p>'),
  'server-concatenation-and-an-unusual-piece': run('<div>', '<p :a="a">{{a}}</p>', '{{ async () => {} }}</div>'),
  'chains': siblings('<p v-if="a"/><p v-else/>'),
  'text-before-else': run('<div><p v-if="a"/>', 'a<!---->', '<p v-else/></div>'),
  'loops': siblings('<p v-for="a in b" @c="a.d=1">{{a}}</p>'),
  'models': siblings('<input v-model="a.b" type="checkbox">'),
  'dynamic-input-types': siblings('<input v-model="a" :type="b">'),
  'scoped-slots': run('<x-y>', (id) => `<template #${id}="a">{{a}}</template>`, '</x-y>'),
  'one-slot-many-times': run('<x-y>', '<template #a/>', '</x-y>'),
  'one-conditional-slot-many-times': run('<x-y>', '<template v-if="a" #a/>', '</x-y>'),
  'one-old-slot-many-times': run('<x-y>', '<b v-if="a" slot-scope="c"/>', '</x-y>'),
  'slots-after-content': run('<x-y>', (id) => `<b v-if="a"/><template v-else #${id}/>`, '</x-y>'),
  'slots-in-wrappers': run('<x-y>', (id) => `<template v-if="a"><b slot="${id}" slot-scope="c"/></template>`, '</x-y>'),
  'slots-in-deep-wrappers': run(
    `<x-y>${'<template v-if="a">'.repeat(100)}`,
    (id) => `<b slot="${id}" slot-scope="c"/>`,
    `${'</template>'.repeat(100)}</x-y>`,
  ),
  'paths-as-handlers': siblings('<p @a="b?.c"/>'),
  'listeners-of-one-dynamic-event': attributes((id) => ` @[a].k${id}="b"`),
  'ternary-models': siblings('<input v-model="a ? b.c : d">'),
  'this-in-a-loop': run('<p><b v-for="a in b" :c="[', 'this.d,', ']"/></p>'),
  'once-in-a-slot': run('<x-y #a="b">', '<i v-once>{{b}}</i>', '</x-y>'),
  'shown-styles': siblings('<p v-show="a" :style="b"/>'),
  'slots-in-branches': siblings('<p v-if="a"/><x-y v-else-if="a" #a>b</x-y><x-y v-else #a>b</x-y>'),
  'once-in-a-loop': run('<p><b v-for="a in b" :key="a">', '<template v-once>{{a}}</template><i/>', '</b></p>'),
  'assets': siblings((id) => `<img src="./${id}.png">`),
  'distinct-attributes': attributes((id) => ` a${id}="b"`),
  'bindings': attributes((id) => ` :a${id}="b"`),
  'dynamic-bindings': attributes((id) => ` :[a${id}]="b"`),
  'synced-bindings': attributes((id) => ` :a-${id}.sync="b"`, 'x-y'),
  'listeners': attributes((id) => ` @a${id}="b"`),
  'dynamic-listeners': attributes((id) => ` @[a${id}]="b"`),
  'listeners-of-one-event': attributes((id) => ` @a.k${id}="b"`),
  'directives': attributes((id) => ` v-a${id}`),
  'broken-bindings': attributes((id) => ` :a${id}=")"`),
  'models-on-one-input': attributes((id) => ` v-model.a${id}="b"`, 'input'),
  'values-on-one-input': attributes(' :value="a"', 'input'),
  'muted-on-one-video': attributes(' muted', 'video'),
  'directives-on-a-slot': run('<p><slot', (id) => ` :a${id}="b" @a${id}`, '/></p>'),
  'distinct-modifiers': run('<p @a', (id) => `.a${id}`, '="b"/>'),
  'exact-among-modifiers': run('<p @a.exact', (id) => `.a${id}`, '="b"/>'),
  'attributes-and-children': twoRuns('<p', (id) => ` a${id}`, '>', '<template #a/><b v-once ref="a"/>', '</p>'),
  'attributes-and-branches': twoRuns('<x-y><template #a v-if="a"', (id) => ` a${id}`, '/>', '<b v-else/>', '</x-y>'),
  'long-key-and-children': twoRuns('<p><b v-for="a in b" :key="', 'a', '">', '<i>{{a}}</i>', '</b></p>'),
  'long-tag-and-end-tags': twoRuns('<A', 'a', '>', '</b>', ''),
  'long-class': run('<p class="', 'a  ', '"/>'),
  'distinct-style-properties': run('<p style="', (id) => `a${id}:b;`, '"/>'),
  'style-comments': run('<p style="a:', '/*;*/', '"/>'),
  'style-parentheses': run('<p style="', 'a:(;url( ', '"/>'),
  'style-colons': run('<p style="a', ':\n', '"/>'),
  'v-for-commas': run('<p><b v-for="a', ', b', ' c"/></p>'),
  'v-for-keywords': run('<p><b v-for="', ' in', '"/></p>'),
  'v-for-pattern': twoRuns('<p><b v-for="{', (id) => `a${id},`, '} in b">', '<i @a="b=1">{{b}}</i>', '</b></p>'),
  'model-brackets': run('<input v-model="a', '[', ']">'),
  'handler-brackets': run('<p @a="a', "['", '"/>'),
  'handler-statements': run('<p><b v-for="a in b" @a="', 'a=a;', 'c(a)"/></p>'),
  'handler-declarations': run('<p @a="', (id) => `let a${id}=b;`, '"/>'),
  'array-literal': run('<p :a="[', 'a,', ']"/>'),
  'object-literal': run('<p :a="{', (id) => `a${id}:b,`, '}"/>'),
  'string-literal': run('<p :a="\'', 'a\\\\', '\'"/>'),
  'slashes': run('<p>{{ a|', '/', ' }}</p>'),
  'dense-variables': siblings(`<p :a="[${'a,'.repeat(490)}]"/>`),
  'dense-synced-values': siblings(`<x-y :a-b.sync="f(${'a,'.repeat(490)}).b"/>`),
  'dense-models-and-variables': twoRuns(
    '<div>',
    `<input type="checkbox" v-model="f(${'a,'.repeat(40)}).b" :value="[${'a,'.repeat(90)}]">`,
    '',
    `<p :a="[${'a,'.repeat(490)}]"/>`,
    '</div>',
  ),
  'dense-once-keys': run(`<p><b v-for="a in b" :key="[${'c,'.repeat(9)}]">`, '<i v-once>a</i>', '</b></p>'),
  'srcset-commas': run('<img srcset="./a', ',', '"/>'),
  'srcset-candidates': run('<img srcset="', './a,b.png 2x, ', './c"/>'),
  'hidden-helper': run('<p><b v-for="_i in a">', '<i>{{_i}}</i>', '</b></p>'),
  'stray-end-tags-at-depth': under('<b>', '</b>', '</i>'),
  'refs-and-models-at-depth': under('<b>', '</b>', '<x-y ref="a" v-model="a" #a/>'),
  'once-at-depth': under('<b v-once>', '</b>', '<i :a="a"/>'),
  'dynamic-components-at-depth': under('<b :is="a">', '</b>', '<i :a="a"/>'),
  'slots-at-depth': under('<x-y v-if="a" #a>', '</x-y>', '<i :a="a"/>', 200),
  'inline-templates-at-depth': under('<x-y inline-template><p>', '</p></x-y>', '<i :a="a"/>', 120),
  'fragments-at-depth': under('<b v-if="a"/><template v-else>', '</template>', '<x-y #a/>'),
  'loops-at-depth': under('<b v-for="a in a">', '</b>', '<i :a="b">{{a}}</i>', 400),
  'pre-at-depth': under('<pre>', '</pre>', '<pre/>a'),
}

/** Hard on the JavaScript parser. */
const CODE = {
  'comparisons': run('<p :a="[', 'a<b,', ']"/>'),
  'nested-type-arguments': twoRuns('<p :a="', 'f<(a=', 'a', ')', '"/>'),
  'nested-defaults': twoRuns('<p :a="', '(a=', 'a', ')', '"/>'),
  'nested-pattern-defaults': twoRuns('<p :a="a as ', '({a=', 'a', '})', '"/>'),
  'many-guesses': siblings('<p :a="f<(a=f<(a=f<(a=a)))"/>'),
  'casts': siblings('<p :a="(b as C<D>).e!" @f="g<H>(i)"/>'),
  'named-groups': run('<p :a="/(', '(?<a>b)|', 'c)/"/>'),
  'private-names': run('<p :a="class{', (id) => `#a${id};m${id}(){this.#a${id}}`, '}"/>'),
  'doubtful-slashes': siblings('<p @a="i++ / 2; if (a) {} /b/.test(c)"/>'),
  'optional-chains': siblings('<p :a="b?.c ?? d"/>'),
}

/** Two runs, one in a template and one in its script. */
const inBoth = (markup, open, code, close) =>
  twoRuns('<template><div>', markup, `</div></template><script lang="ts">${open}`, code, `${close}</script>`)
const withMethods = (markup, method) => inBoth(markup, 'export default { methods: {', method, '} }')

const COMPONENTS = {
  'sfc-declared-names': withMethods((id) => `<p :a="a${id}"/>`, (id) => `a${id}() {},`),
  'sfc-undefined-names': withMethods((id) => `<p :a="b${id}"/>`, (id) => `a${id}() {},`),
  'sfc-assigned-names': withMethods((id) => `<p @a="f(b${id})"/>`, (id) => `a${id}() { this.b${id} = 1 },`),
  'sfc-this-in-loops': withMethods('<p v-for="a in 2" :a="this.b!"/>', (id) => `a${id}() {},`),
  'sfc-names-in-one-expression': run('<template><p @a="', 'b=a;', '"/></template><script>export default {}</script>'),
  'sfc-ignored-names': withMethods('<!-- vuepeg-ignore undefined-name --><p :a="b"/>', (id) => `a${id}() {},`),
  'sfc-one-object-spread-often': inBoth('{{a}}', 'const a = {}; ', (id) => `a.a${id} = { ...a };`, 'export default a'),
  'sfc-mixins': inBoth('{{a}}', 'export default { mixins: [', (id) => `{ created() { this.a${id}() } },`, '] }'),
  'sfc-closed-paragraphs': inBoth('<p v-if="a"><div/></p>', '', ' ', ''),
  'sfc-scripts': run('<template><p/></template>', '<script>"</script>"<!-- vuepeg-ignore a -->', ''),
  'sfc-indented-lines': run('<template>\n  <div>\n', '    <p :a="b">{{ c }}</p>\r\n', '  </div>\n</template>'),
  'sfc-blank-lines': run('<template>\n  <p/>', '\n', '</template>'),
  'sfc-blocks': run('<template><p/></template>', '<style></style><a/>', ''),
  'sfc-void-tags-and-stray-end-tags': run('<template><div>', '<br></i>', '</div></template>'),
  'sfc-dropped-tags': run('', '<a"', ''),
}

const fromCase = ({ before, repeat, middle = '', closing = '', after }) => (bytes) => {
  const times = Math.ceil(bytes / Buffer.byteLength(repeat + closing))
  return before + repeat.repeat(times) + middle + closing.repeat(times) + after
}

/** Each has a `name`, a file `extension`, and `make`, which gives an input of about so many bytes. */
const SHAPES = [
  ...cases.map((row) => ({ name: row.name, extension: row.kind === 'sfc' ? 'vue' : 'html', make: fromCase(row) })),
  ...Object.entries({ ...TEMPLATES, ...CODE }).map(([name, make]) => ({ name, extension: 'html', make })),
  ...Object.entries(COMPONENTS).map(([name, make]) => ({ name, extension: 'vue', make })),
]

const blocks = { optimize: 'blocks', skipUnchangedChildren: true }
const TASKS = {
  vue: {
    check: (source) => vuepeg.check(source, { filename: 'a.vue' }),
    split: (source) => vuepeg.parseComponent(source, { pad: 'line' }),
  },
  html: {
    check: (source) => vuepeg.check(source),
    options: (source) => vuepeg.check(source, { whitespace: 'condense', comments: true, delimiters: ['{{', '}}'] }),
    server: (source) => vuepeg.ssrCompile(source),
    module(source) {
      const { errors, map } = vuepeg.compileTemplate({ source, transformAssetUrls: true })
      return { errors, map }
    },
    typescript: (source) => vuepeg.compileTemplate({ source, isTS: true }),
    lowered(source) {
      const { errors, map } = vuepeg.compileTemplate({ source, lowerSyntax: true })
      return { errors, map }
    },
    blocks: (source) => vuepeg.compileTemplate({ source, compilerOptions: blocks }),
  },
}

/** Every shape, with the `tasks` that apply to it by name. */
module.exports = SHAPES.map((shape) => ({ ...shape, tasks: TASKS[shape.extension], isCode: shape.name in CODE }))
