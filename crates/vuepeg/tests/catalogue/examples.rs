use crate::Example::{self, Component, Described, Module, Template};

const CONDENSE: &str = r#""whitespace": "condense""#;
const SERVER: &str = r#""ssr": true"#;

fn plain(wrong: &'static str, fixed: &'static str) -> Example {
    Template("", wrong, fixed)
}

#[rustfmt::skip]
pub fn of(code: &str) -> Option<Example> {
    Some(match code {
        "unclosed-tag" => plain("<p><b>new</p>", "<p><b>new</b></p>"),
        "malformed-end" => plain("<p>a</p><!-- b", "<p>a</p><!-- b -->"),
        "text-outside-root" => plain("Hello <b>you</b>", "<p>Hello <b>you</b></p>"),
        "several-roots" => plain("<h1>a</h1><p>b</p>", "<div><h1>a</h1><p>b</p></div>"),
        "fragment-root" => plain("<slot/>", "<div><slot/></div>"),
        "loop-on-root" => plain(r#"<li v-for="row in rows"/>"#, r#"<ul><li v-for="row in rows"/></ul>"#),
        "side-effect-tag" => Component(
            "<template><p><style>p { top: 0 }</style></p></template>",
            "<template><p/></template><style>p { top: 0 }</style>"),
        "duplicate-attribute" => plain(r#"<p class="a" class="b"/>"#, r#"<p class="a b"/>"#),
        "interpolation-in-attribute" => plain(r#"<p title="{{ name }}"/>"#, r#"<p :title="name"/>"#),

        "invalid-dynamic-argument" => plain(r#"<p :['data-' + kind]="id"/>"#, r#"<p :[attribute]="id"/>"#),
        "empty-binding" => plain(r#"<input :disabled="">"#, "<input disabled>"),
        "invalid-v-for" => plain(r#"<ul><li v-for="rows"/></ul>"#, r#"<ul><li v-for="row in rows"/></ul>"#),
        "stray-else" => plain(r#"<p><b v-if="ok"/><br><i v-else/></p>"#, r#"<p><b v-if="ok"/><i v-else/><br></p>"#),
        "text-between-branches" => plain(r#"<p><b v-if="ok"/>or<i v-else/></p>"#, r#"<p><b v-if="ok"/><i v-else>or</i></p>"#),
        "key-on-template" => plain(
            r#"<ul><template v-for="row in rows" :key="row.id"><li/></template></ul>"#,
            r#"<ul><template v-for="row in rows"><li :key="row.id"/></template></ul>"#),
        "key-on-slot" => plain(r#"<p><slot :key="id"/></p>"#, r#"<p :key="id"><slot/></p>"#),
        "once-in-unkeyed-loop" => plain(
            r#"<ul><li v-for="row in rows"><b v-once>{{ row.name }}</b></li></ul>"#,
            r#"<ul><li v-for="row in rows" :key="row.id"><b v-once>{{ row.name }}</b></li></ul>"#),
        "passive-prevent" => plain(r#"<p @wheel.passive.prevent="zoom"/>"#, r#"<p @wheel.prevent="zoom"/>"#),
        "model-on-alias" => plain(
            r#"<p><input v-for="tag in tags" v-model="tag"></p>"#,
            r#"<p><input v-for="(tag, i) in tags" v-model="tags[i]"></p>"#),
        "model-on-file-input" => plain(r#"<input type="file" v-model="file">"#, r#"<input type="file" @change="pick">"#),
        "model-with-value" => plain(r#"<input v-model="name" :value="initial">"#, r#"<input v-model="name">"#),
        "inline-template-children" => plain("<x-box inline-template><b/><i/></x-box>", "<x-box inline-template><p><b/><i/></p></x-box>"),
        "unkeyed-component-loop" => plain(r#"<ul><x-row v-for="row in rows"/></ul>"#, r#"<ul><x-row v-for="row in rows" :key="row.id"/></ul>"#),
        "index-key-in-transition" => plain(
            r#"<transition-group><p v-for="(row, i) in rows" :key="i"/></transition-group>"#,
            r#"<transition-group><p v-for="row in rows" :key="row.id"/></transition-group>"#),
        "syntax-misuse" => Template(r#""syntax": ["model-arg"]"#, r#"<input v-model:title="name">"#, r#"<x-field v-model:title="name"/>"#),

        "mixed-slot-syntax" => plain(r#"<x-box><template #head slot-scope="p"/></x-box>"#, r#"<x-box><template #head="p"/></x-box>"#),
        "slot-outside-component" => plain("<x-box><h1 #head/></x-box>", "<x-box><template #head><h1/></template></x-box>"),
        "ambiguous-default-slot" => plain(
            r#"<x-box v-slot="p">{{ p.name }}<template #head/></x-box>"#,
            r#"<x-box><template v-slot="p">{{ p.name }}</template><template #head/></x-box>"#),
        "unnamed-slot-shorthand" => plain(r#"<x-box #="p"/>"#, r#"<x-box #default="p"/>"#),
        "deprecated-scope" => plain(r#"<x-box><template scope="p"/></x-box>"#, r#"<x-box><template v-slot="p"/></x-box>"#),
        "slot-scope-with-loop" => plain(
            r#"<x-box><li slot-scope="p" v-for="row in p.rows"/></x-box>"#,
            r#"<x-box><template slot-scope="p"><li v-for="row in p.rows"/></template></x-box>"#),

        "invalid-expression" => plain("<p>{{ if (ok) 'yes' }}</p>", "<p>{{ ok ? 'yes' : '' }}</p>"),
        "invalid-handler" => plain(r#"<p @click="save() // at once"/>"#, r#"<p @click="save() /* at once */"/>"#),
        "invalid-parameters" => plain(r#"<ul><li v-for="case in cases"/></ul>"#, r#"<ul><li v-for="item in cases"/></ul>"#),
        "invalid-assignment-target" => plain(r#"<input v-model="count + 1">"#, r#"<input v-model="position">"#),
        "unquotable-name" => plain(r#"<p title\="a"/>"#, r#"<p title="a"/>"#),
        "exact-with-all-keys" => plain(r#"<p @click.ctrl.shift.alt.meta.exact="reset"/>"#, r#"<p @click.ctrl.shift.alt.meta="reset"/>"#),
        "not-lowerable" => Described("On Vue 2.6 a template's code has to become ES5, and [some syntax can't](differences.md#on-vue-26), such as `await` or a tagged template."),
        "not-strict" => Module("<p>{{ mode === 0755 }}</p>", "<p>{{ mode === 0o755 }}</p>"),

        "invalid-option" => Described("An option has a value that can't be used, such as an empty delimiter."),
        "unreadable-file" => Described("The command can't read an input, as with `vuepeg check Missing.vue`."),
        "not-utf-8" => Described("The file is neither UTF-8 nor UTF-16 with a byte order mark: GBK or Latin-1, say."),
        "lone-surrogate" => Described("A string that is given to the API holds half of a surrogate pair, as when it was cut in the middle of an emoji."),
        "output-not-written" => Described("A module can't be written to `--out-dir`, as when `App.vue` and `App.html` would both become `App.render.js`."),
        "fix-not-written" => Described("`check --fix` can't replace a file, or the file has changed meanwhile. It stays as it was."),
        "internal-error" => Described("vuepeg failed on a file through a fault of its own. The other files are still compiled."),
        "template-hidden" => Component("<!-- A card\n<template><p/></template>", "<!-- A card -->\n<template><p/></template>"),
        "template-letter-case" => Component("<Template><p/></Template>", "<template><p/></template>"),
        "setup-not-bound" => Module(
            "<template><p>{{ a }}</p></template><script setup>const a =</script>",
            "<template><p>{{ a }}</p></template><script setup>const a = 1</script>"),
        "template-not-inline" => Component(r#"<template src="./card.html"></template>"#, "<template><p>Card</p></template>"),
        "template-not-html" => Component(r#"<template lang="pug">p Card</template>"#, "<template><p>Card</p></template>"),
        "hook-unsupported" => Described("A [hook](hooks.md) changes the tree in a way that vuepeg can't honour."),
        "hook-error" => Described("A [hook](hooks.md) reports an error, as with `options.warn('No icon of this name')`."),
        "hook-tip" => Described("A [hook](hooks.md) reports a tip, as with `options.warn('Prefer <x-icon>', range, true)`."),

        "too-deep-for-wasm" => Described("In a bundle or in the playground, a template nests more deeply than [WebAssembly can there](engines.md#limits)."),
        "file-too-large" => Described("The input is larger than 16 MiB."),
        "template-too-large" => Described("The template would take too much memory, as with a million elements."),
        "nested-too-deeply" => Described("Elements nest more than 500 deep, as when a generator writes `<div>` 501 times and no `</div>`."),
        "too-many-branches" => Described("A `v-if` is followed by 2,000 or more `v-else-if` and `v-else`."),
        "code-too-deep" => Described("The code would nest too deeply for a JavaScript engine to load, as with 250 scoped slots inside each other."),
        "code-too-large" => Described("A long value is copied too often, as is a loop's `:key` of 100 kB for each of 17 `v-once` elements in the loop."),
        "too-many-filters" => Described("One value goes through more than 1,000 filters."),
        "expression-too-deep" => Described("An expression nests more than 200 deep, as with 201 pairs of parentheses."),
        "expression-too-long" => Described("A chain such as `a + b + c` or `a.b.c` has more than 2,000 links, or a call more than 10,000 arguments."),
        "expression-too-complex" => Described("The JavaScript parser would stall on an expression, as on TypeScript with ten `f<(a =` inside each other."),

        "dropped-tag" => plain(r#"<p><img alt="a "b" c"></p>"#, r#"<p><img alt='a "b" c'></p>"#),
        "listener-object-modifiers" => plain(r#"<p v-on.stop="listeners"/>"#, r#"<p v-on="listeners"/>"#),
        "handler-never-called" => plain(r#"<button @click="form?.save"/>"#, r#"<button @click="form?.save($event)"/>"#),
        "dynamic-event-made-static" => plain(r#"<p @[trigger]="save" @[trigger].stop="close"/>"#, r#"<p @[trigger].stop="save(); close()"/>"#),
        "assignment-target-misread" => plain(r#"<input v-model="editing ? draft.name : user.name">"#, r#"<input v-model="(editing ? draft : user).name">"#),
        "assignment-to-local" => plain(
            r#"<p><x-field v-for="(tag, i) in tags" :key="i" :value.sync="tag"/></p>"#,
            r#"<p><x-field v-for="(tag, i) in tags" :key="i" :value.sync="tags[i]"/></p>"#),
        "local-shadows-helper" => plain(
            r#"<ul><li v-for="(_v, name) in totals">{{ name }}</li></ul>"#,
            r#"<ul><li v-for="(_value, name) in totals">{{ name }}</li></ul>"#),
        "filter-pipe-missed" => plain("<p>{{ 总价 / 2 | money }}</p>", "<p>{{ (总价) / 2 | money }}</p>"),
        "filter-in-v-text-or-v-html" => plain(r#"<p v-html="body | markdown"/>"#, r#"<p v-html="markdown(body)"/>"#),
        "tag-inside-interpolation" => plain("<p>{{ tag || '<br>' }}</p>", "<p>{{ tag || '&lt;br>' }}</p>"),
        "delimiter-inside-string" => plain("<p>{{ '}}' + name + '{{' }}</p>", "<p>{{ '}' + '}' + name + '{{' }}</p>"),
        "entity-in-expression" => plain("<p>{{ '?page=1&region=' + region }}</p>", "<p>{{ '?page=1&amp;region=' + region }}</p>"),
        "condense-changes-expression" => Template(CONDENSE, "<p>{{ line.includes('  ') }}</p>", r"<p>{{ line.includes(' \x20') }}</p>"),
        "entity-in-attribute" => plain(r#"<p title="&copy; Example"/>"#, r#"<p title="© Example"/>"#),
        "unicode-space-dropped" => plain("<td>\u{a0}</td>", "<td>&nbsp;</td>"),
        "nested-pre-loses-whitespace" => plain("<pre><pre>a</pre>\n  <b>b</b></pre>", "<pre><code>a</code>\n  <b>b</b></pre>"),
        "textarea-whitespace-lost" => Template(CONDENSE, "<textarea>first\nsecond</textarea>", r#"<textarea :value="'first\nsecond'"/>"#),
        "style-value-cut-at-line-break" => plain("<p style=\"margin: 1px\n  2px\"/>", r#"<p style="margin: 1px 2px"/>"#),
        "style-comment" => plain(r#"<p style="/* roomy */ padding: 4px"/>"#, r#"<p style="padding: 4px"/>"#),
        "style-repeated-property" => plain(r#"<p style="height: 100vh; height: 100dvh"/>"#, r#"<p class="full-height"/>"#),
        "style-split-in-string" => plain(r#"<p style="--separator: ';'"/>"#, r#"<p :style="{ '--separator': `';'` }"/>"#),
        "once-outside-scope" => plain(r#"<x-box v-slot="{ n }"><b v-once>{{ n }}</b></x-box>"#, r#"<x-box v-slot="{ n }"><b>{{ n }}</b></x-box>"#),
        "once-still-updates" => plain(
            r#"<ul><li v-for="row in rows" :key="row.id">#<template v-once>{{ stamp }}</template></li></ul>"#,
            r#"<ul><li v-for="row in rows" :key="row.id">#<span v-once>{{ stamp }}</span></li></ul>"#),
        "stale-slot-in-else-branch" => plain(
            r#"<p v-if="a"/><x-box v-else-if="b" #head>1</x-box><x-box v-else #head>2</x-box>"#,
            r#"<p v-if="a"/><x-box v-else-if="b" key="1" #head>1</x-box><x-box v-else key="2" #head>2</x-box>"#),
        "stale-slot-prop-in-else-branch" => plain(
            r#"<x-box v-slot="{ n }"><p v-if="busy"/><x-card v-else #head>{{ n }}</x-card></x-box>"#,
            r#"<x-box><template v-slot="{ n }"><p v-if="busy"/><x-card v-else #head>{{ n }}</x-card></template></x-box>"#),
        "scoped-slot-overwritten" => plain(
            r#"<x-box><template #head v-if="ok">yes</template><template #head v-if="!ok">no</template></x-box>"#,
            r#"<x-box><template #head v-if="ok">yes</template><template #head v-else>no</template></x-box>"#),
        "slot-lost-in-else-branch" => plain(
            r#"<x-box><p v-if="ok">body</p><template v-else #foot>empty</template></x-box>"#,
            r#"<x-box><p v-if="ok">body</p><template v-if="!ok" #foot>empty</template></x-box>"#),
        "loop-branch-not-flattened" => plain(
            r#"<ul><li v-for="row in rows" v-if="row.name"/><li v-else v-for="part in row.parts"/></ul>"#,
            r#"<ul><template v-for="row in rows"><li v-if="row.name"/><li v-else v-for="part in row.parts"/></template></ul>"#),
        "markup-lost-in-v-pre" => Template(SERVER, r#"<p><b v-pre v-text="name"/></p>"#, r#"<p><code>&lt;b v-text="name"/></code></p>"#),
        "directive-on-template-or-slot" => plain(r#"<p><template v-show="open">secret</template></p>"#, r#"<p><template v-if="open">secret</template></p>"#),
        "server-attribute-unescaped" => Template(SERVER, r#"<p><b data-size='{"width": 1}'/></p>"#, r#"<p><b :data-size="JSON.stringify({ width: 1 })"/></p>"#),
        "server-drops-binding" => Template(SERVER, r#"<p><a :[name]="url"/></p>"#, r#"<p><a v-bind="{ [name]: url }"/></p>"#),
        "server-branch-after-v-html" => Template(SERVER,
            r#"<div><p v-if="html" v-html="html"/><x-empty v-else/></div>"#,
            r#"<div><template v-if="html"><p v-html="html"/></template><x-empty v-else/></div>"#),
        "server-v-show-erases-display" => Template(SERVER,
            r#"<div><p v-show="open" style="display: flex"/></div>"#,
            r#"<div><p v-show="open" class="row"/></div>"#),
        "this-in-callback" => plain(
            r#"<ul><li v-for="row in rows">{{ this.unit }}</li></ul>"#,
            r#"<ul><li v-for="row in rows">{{ unit }}</li></ul>"#),
        "branch-after-else" => plain(
            r#"<p><b v-if="paid"/><i v-else/><u v-else/></p>"#,
            r#"<p><b v-if="paid"/><i v-else-if="due"/><u v-else/></p>"#),
        "block-closes-paragraph" => plain(
            r#"<main><p v-if="paid"><h2/></p></main>"#,
            r#"<main><div v-if="paid"><h2/></div></main>"#),
        "nested-slot-scope-dropped" => plain(
            r#"<x-grid><template v-if="wide"><b slot-scope="cell"/></template></x-grid>"#,
            r#"<x-grid><b v-if="wide" slot-scope="cell"/></x-grid>"#),
        "functional-model-needs-set" => Component(
            r#"<template functional><x-field v-model="props.user.name"/></template>"#,
            r#"<template><x-field v-model="user.name"/></template>"#),
        "method-named-delete" => plain(r#"<button @click="delete(row.id)"/>"#, r#"<button @click="remove(row.id)"/>"#),
        "model-on-plain-element" => plain(r#"<div v-model="note"/>"#, r#"<textarea v-model="note"></textarea>"#),

        "undefined-name" => Component(
            r#"<template><button @click="svae"/></template><script>export default { methods: { save() {} } }</script>"#,
            r#"<template><button @click="save"/></template><script>export default { methods: { save() {} } }</script>"#),
        "misspelled-directive" => plain(r#"<p><b v-if="ok"/><i v-esle/></p>"#, r#"<p><b v-if="ok"/><i v-else/></p>"#),
        "misspelled-modifier" => plain(r#"<a @click.prevnt="open"/>"#, r#"<a @click.prevent="open"/>"#),
        "useless-ignore" => plain(
            r#"<!-- vuepeg-ignore --><p v-model="note"/>"#,
            r#"<!-- vuepeg-ignore model-on-plain-element --><p v-model="note"/>"#),

        "block-never-closed" => Component("<style>p { top: 0 }", "<style>p { top: 0 }</style>"),
        "script-ends-early" => Component(
            r#"<script>const end = "</script>"</script>"#,
            r#"<script>const end = "<\/script>"</script>"#),
        "block-given-twice" => Component(
            "<script>import './a.css'</script><script>export default {}</script>",
            "<script>import './a.css'; export default {}</script>"),
        _ => return None,
    })
}
