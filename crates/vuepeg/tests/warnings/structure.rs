//! Elements, attributes, directives and slots.

use serde_json::json;

use crate::{expect, expect_with, unmarked};

#[test]
fn once_outside_scope() {
    expect(
        "once-outside-scope",
        r#"
        <x-a><template #a="p"><i><b v-once :title="‹p›.a" @click="go(p)"/></i></template></x-a>
        <x-a><b slot-scope="p" v-once>{{ ‹p› }}</b></x-a>
        <x-a v-slot="{ rows }"><b v-for="row in ‹rows›" «once-still-updates:v-once»>{{ row }}</b></x-a>
        <x-a v-slot="p"><b v-if="p.ok"/><b v-else v-once><i v-if="‹p›.a"/></b></x-a>
        <p><x-a v-for="row in rows" :key="row" #default><b v-once>{{ ‹row› }}</b></x-a></p>
        <x-a #default><p v-for="row in rows" :key="row"><b v-once>{{ ‹row› }}</b></p></x-a>
        <p><b v-for="row in rows" v-if="‹row›.ok" v-once>{{ row }}</b></p>

        <x-a v-once v-slot="p">{{ p }}</x-a>
        <x-a v-slot="p"><b v-if="p.ok" v-once :title="a.p + 'p'" @click="p => go(p)"/></x-a>
        <x-a v-slot="p"><b v-once><i v-for="p in rows">{{ p }}</i></b></x-a>
        <p><b v-for="row in rows" v-once>{{ row }}</b></p>
        <p><a v-for="row in rows" :key="row"><b v-once>{{ row }}</b></a></p>
        "#,
    );
    let in_loop = r#"<p><a v-for="row in rows" :key="row"><b v-once>{{ ‹row› }}</b></a></p>"#;
    expect_with(json!({ "optimize": false }), "once-outside-scope", in_loop);
    let on_loop = r#"<p><x-a v-for="row in rows" :key="‹row›" «once-still-updates:v-once»/></p>"#;
    expect_with(json!({ "ssr": true }), "once-outside-scope", on_loop);
}

#[test]
fn once_still_updates() {
    let in_keyed_loop = r#"
        <b :is="view" «v-once»/>
        <input :type="kind" «v-once»>
        <b v-for="cell in cells" «v-once»/>
        <template «v-once»>{{ a }}</template>.
        <b/> <template «v-once»>{{ a }}<b/></template>
        <template v-if="ok">#</template><template><template «v-once»>{{ a }}</template></template>
        <template «v-once»><b v-if="ok"/></template>
        <template «v-once»><component :is="view"/></template>
        <template «v-once»><i/><b v-for="n in 2">{{ a }}</b></template>
        <template «v-once»><template><b>{{ a }}</b></template></template>
        <x-a><template slot="a" «v-once»><b>{{ a }}</b></template></x-a>

        <component is="x-a" v-once/><component :is="'x-a'" v-once/><b v-for="n in 2" v-once>{{ a }}</b>
        <b v-once><component :is="view"/><i v-if="ok"/>#{{ a }}</b>
        <b/><template v-once>{{ a }}</template><b/>
        #<template v-once><b>{{ a }}</b>{{ a }}<b/></template>.
        #<template v-once>text</template>
        "#;
    let wrap = |around: &str| {
        let cases = in_keyed_loop.lines().map(str::trim).filter(|case| !case.is_empty());
        cases.map(|case| format!("<ul><li {around}>{case}</li></ul>\n")).collect::<String>()
    };
    expect("once-still-updates", &wrap(r#"v-for="row in rows" :key="row""#));
    expect("once-still-updates", &unmarked(&wrap("")));
    expect(
        "once-still-updates",
        r#"
        <x-a><template #a «v-once»><b :title="a"/></template></x-a>
        <input v-model="a" :type="kind" «v-once»>

        <x-a><template #a v-once><b>text</b></template></x-a>
        "#,
    );
}

#[test]
fn stale_slot_in_else_branch() {
    expect(
        "stale-slot-in-else-branch",
        r#"
        <p v-if="a"/>‹<x-a v-else-if="b" #a>›1</x-a>‹<XA v-else #a>›2</XA>
        <p v-if="a"/><p v-else-if="b">‹<x-a #a>›1</x-a></p><p v-else>‹<x-a #a>›2</x-a></p>
        <p><b v-if="a"/><template v-else-if="b">‹<x-a #a>›1</x-a></template>‹<x-a v-else #b>›1</x-a></p>
        <p v-if="a"/>‹<x-a v-else-if="b" key="k" #a>›1</x-a>‹<x-a v-else key="k" #a>›2</x-a>
        <p v-if="a"/>‹<b v-else-if="b" :is="c" #a>›1</b>‹<i v-else :is="c" #a>›2</i>
        <p v-if="a"/><x-b v-else-if="b">‹<x-a #a>›1</x-a></x-b><x-b v-else>‹<x-a #a>›2</x-a></x-b>
        <x-a v-if="a"/>‹<x-a v-else #a>›2</x-a>
        <p v-if="a"/><x-a v-else-if="b" #[c]>1</x-a>‹<x-a v-else #a>›2</x-a>

        <x-a v-if="a" #a>1</x-a><x-a v-else #a>2</x-a>
        <p v-if="a"/><x-a v-else-if="b" #a>1</x-a><x-b v-else #a>2</x-b>
        <p v-if="a"/><x-a v-else-if="b" #a>{{ c }}</x-a><x-a v-else><template #a>{{ c }}</template></x-a>
        <p v-if="a"/><x-a v-else-if="b">1</x-a><x-a v-else>2</x-a>
        <p v-if="a"/><x-a v-else-if="b"><template #a>1</template>c</x-a><x-a v-else #a>2</x-a>
        <p v-if="a"/><p v-else-if="b"><x-a #a>1</x-a></p><div v-else><x-a #a>2</x-a></div>
        <p v-if="a"/><p v-else-if="b" key="b"><x-a #a>1</x-a></p><p v-else><x-a #a>2</x-a></p>
        <p v-if="a"/><p v-else><x-a #a>1</x-a><x-a #a>2</x-a></p>
        <p v-if="c"><b v-if="a"/><x-a v-else-if="b" #a>1</x-a><x-a v-else #a>2</x-a></p>
        <p><b v-if="a"/><x-a v-else #a>1</x-a><x-a #a>2</x-a></p>
        "#,
    );
}

#[test]
fn stale_slot_prop_in_else_branch() {
    expect(
        "stale-slot-prop-in-else-branch",
        r#"
        <x-a v-slot="p"><b v-if="a"/><b v-else-if="b"><x-b #a><i @click="go(‹p›)"/></x-b></b></x-a>
        <x-a v-slot="p"><b v-if="a"/><x-b v-else :p="p"><i slot-scope="q" :title="‹p›"/></x-b></x-a>
        <p><b v-for="row in rows" v-if="row.ok"/><x-b v-else #a>{{ ‹row› }}</x-b></p>
        <x-a><x-b slot-scope="p"><template #a>{{ ‹p› }}</template></x-b></x-a>

        <x-a v-slot="p"><x-b v-if="a" #a>{{ p }}</x-b><b v-else>{{ p }}</b></x-a>
        <x-a v-slot="p"><b v-if="a"/><x-b v-else :p="p" #a="q">{{ q }} {{ title }}</x-b></x-a>
        <x-a v-slot="p"><b v-if="a"/><x-b v-else #a="p">{{ p }}</x-b></x-a>
        <x-a v-slot="p"><b v-if="a"/><x-b v-else :key="p" #a>{{ p }}</x-b></x-a>
        <x-a v-slot="p"><b v-if="a"/><x-b v-else #[name]>{{ p }}</x-b></x-a>
        <x-a v-slot="p"><b v-if="a"/><x-b v-else>{{ p }}<template #a>{{ p }}</template></x-b></x-a>
        "#,
    );
}

#[test]
fn scoped_slot_overwritten() {
    expect(
        "scoped-slot-overwritten",
        r#"
        <x-a>⟦<template v-slot>⟧1</template><template #default>2</template></x-a>
        <x-a>«<b slot="a" slot-scope="p" v-if="p.ok"/>»<template #a>2</template></x-a>
        <x-a>⟦<template slot-scope="p">⟧1</template><template slot-scope="p">2</template></x-a>
        <x-a>«<template v-for="row in rows" #a>»{{ row }}</template></x-a>
        !<x-a v-slot="p">1⟦<template #default>⟧2</template><template #a>3</template></x-a>

        <x-a><template #a>1</template><template #[a]>2</template><template #A>3</template></x-a>
        <x-a><template slot="a">1</template><template slot="a">2</template></x-a>
        <x-a><template #a><x-a><template #a>1</template></x-a></template></x-a>
        <x-a><template v-for="row in [rows[0]]" #a>{{ row }}</template></x-a>
        <x-a><input slot-scope="p" v-model="a" :type="kind"></x-a>
        "#,
    );
}

#[test]
fn branch_after_else() {
    expect(
        "branch-after-else",
        r#"
        <p><b v-if="a"/><i v-else/>«<u v-else>»1</u></p>
        <p><b v-if="a"/><i v-else/>«<u v-else-if="b"/>»</p>
        <b v-if="a"/><i v-else/>«<u v-else/>»

        <p><b v-if="a"/><i v-else-if="b"/><u v-else/><b v-if="c"/><i v-else/></p>
        <p><input v-if="a" v-model="b" :type="c"><i v-else/></p>
        "#,
    );
}

#[test]
fn slot_lost_in_else_branch() {
    expect(
        "slot-lost-in-else-branch",
        r#"
        <x-a><template slot-scope="p" v-if="a">1</template><b ‹v-else-if="b"›/><b ‹v-else›/></x-a>
        <x-a><b slot="a" slot-scope="p" v-if="a"/><b slot="b" slot-scope="p" ‹v-else›/></x-a>
        <x-a><b slot-scope="p" v-if="a"/><b slot-scope="q" ‹v-else›>{{ q }}</b></x-a>
        <x-a><b slot="a" v-if="a"/><b slot="a" slot-scope="p" ‹v-else›/></x-a>
        <x-a><template v-if="a">1</template><template #default ‹v-else›>2</template></x-a>
        <x-a>text<template #a v-if="a">1</template><b ‹v-else›/></x-a>

        <x-a><b slot="a" slot-scope="p" v-if="a"/><i slot="a" slot-scope="p" v-else/></x-a>
        <x-a><template #a v-if="a">1</template><template #b v-else>2</template></x-a>
        <x-a><template slot="a" v-if="a">1</template><template slot="b" v-else>2</template></x-a>
        <x-a><template #a v-if="a">1</template><b v-else/></x-a>
        <x-a><b v-if="a"/><x-b v-else #a>1</x-b></x-a>
        "#,
    );
}

#[test]
fn loop_branch_not_flattened() {
    expect(
        "loop-branch-not-flattened",
        r#"
        <p><b v-for="row in rows" v-if="row.ok"/>‹<b v-else v-for="cell in row.cells"/>›</p>
        <p><b v-for="row in rows" v-if="row.ok"/>‹<template v-else-if="a">›1</template><b v-else/></p>
        <p>⏎  <b v-for="row in rows" v-if="row.ok"/>⏎  ‹<slot v-else/>›⏎</p>
        <p><x-a v-for="row in rows" :key="row" v-if="row.ok"/>‹<slot v-else v-for="a in row"/>›</p>
        <p><i/><b v-for="row in rows" v-if="ready"/>«<b v-else v-for="n in 2"/>»</p>

        <p><b v-for="row in rows" v-if="row.ok"/><b v-else/></p>
        <p><b v-if="a"/><b v-else v-for="n in 2"/></p>
        <p><i/><b v-for="row in rows" v-if="row.ok"/><b v-else v-for="n in 2"/></p>
        <p><template v-for="row in rows" v-if="row.ok"/><template v-else>1</template></p>
        <p><x-a v-for="row in rows" :key="row" v-if="row.ok"/><template v-else>1</template></p>
        <x-a><b v-for="row in rows" v-if="row.ok"/><template v-else>1</template></x-a>
        "#,
    );
}

#[test]
fn markup_lost_in_v_pre() {
    expect(
        "markup-lost-in-v-pre",
        r#"
        <x-a><p v-pre>«<template>»a</template></p></x-a>
        <x-a #a><p v-pre><b>«<template id="a">»a</template></b></p></x-a>
        <p v-pre><b>«<slot/>»</b></p>
        <p v-pre><input ‹v-model="a"› :type="kind"></p>

        <p v-pre><b><template>a</template></b><input v-model="a"><x-a v-show="a"/></p>
        <p v-if="a"><b v-pre><template v-if="b">a</template></b></p>
        <p><template v-pre>{{ a }}</template></p>
        "#,
    );
    let cases = "<p v-pre>«<template>»a</template></p>";
    expect_with(json!({ "optimize": false }), "markup-lost-in-v-pre", cases);
    let cases = r#"<p v-pre><b ‹v-html="a"›/><b v-if="a"/></p>"#;
    expect_with(json!({ "ssr": true }), "markup-lost-in-v-pre", cases);
}

#[test]
fn directive_on_template_or_slot() {
    expect(
        "directive-on-template-or-slot",
        r#"
        <p><template v-if="a" «v-html="b"» «v-focus» «@click="c"» «:class="d"» «:title="e"»/></p>
        <p><template «v-bind="a"» «v-on="b"» «:is="c"»/></p>
        <x-a><template #a «v-show="b"»/><template slot="b" «v-text="c"»/></x-a>
        <p><slot «v-model="a"» «@click="b"» «v-on="c"» «:style="d"» «:ref="e"»/></p>

        <p><template v-for="a in b" v-if="a" v-cloak lang="html"/><template v-else v-once/></p>
        <p><slot v-if="a" :name="b" :row="c" :[d]="e" v-bind="f" title="g" :slot="h"/></p>
        <x-a><template :slot="a" slot-scope="p"/><template slot="b" is="x-b" v-show="c"/></x-a>
        "#,
    );
}

#[test]
fn block_closes_paragraph() {
    expect(
        "block-closes-paragraph",
        r#"
        <div><p v-if="a">text«<dl>»<dt/></dl>more<div/></p></div>
        <div><p v-for="a in b">«<h2>»a</h2></p><p v-show="c">«<hr>»</p></div>
        <div><p v-if="a"/><p v-else @click="b">«<form>»</form></p></div>
        <x-a><p slot="a">«<div>»</div></p></x-a>
        <div><p v-if="a">«<p>»b</p></p></div>
        <div><p v-if="a">no end tag<div/></div>
        <div><p v-if="a"><span><div/></span></p></div>
        <div><p class="a"><div/></p></div>
        "#,
    );
}

#[test]
fn nested_slot_scope_dropped() {
    expect(
        "nested-slot-scope-dropped",
        r#"
        <x-a><template v-if="a"><b ‹slot-scope="p"›/></template></x-a>
        <x-a><template slot="a"><template «scope="p"»>b</template></template></x-a>
        <x-a><div><template slot="a" «slot-scope="p"»>b</template></div></x-a>
        <x-a><template #a><b «slot-scope="p"»/></template></x-a>
        <x-a><template v-for="c in d" :slot="c" slot-scope="p">b</template></x-a>
        <tr is="x-row"><b slot-scope="p"/></tr>
        <x-a><template v-if="a"><b slot="a"/></template></x-a>
        "#,
    );
}

#[test]
fn model_on_plain_element() {
    expect(
        "model-on-plain-element",
        r#"
        <b><span «v-model.trim="a"»/><div contenteditable «v-model="a"»/><button «v-model="a"»/><svg «v-model="a"»/></b>
        <b><select v-model="a"/><textarea v-model="a"></textarea><div :is="b" v-model="a"/><Button v-model="a"/></b>
        <div v-pre v-model="a"/>
        "#,
    );
}

#[test]
fn misspellings() {
    expect(
        "misspelled-modifier",
        r#"
        <b @click.«prevnt»="a" @mousedown.«stpo».self="a" @submit.«preventDefault»="a" @touchstart.«Passive»="a"/>
        <x-a :a.«snyc»="a" v-model.«lazzy»="a" @click.«natvie»="a"/>
        <b @keyup.page-down.prevnt="a" @[name].top="a" @close.top="a" @click.enter="a" v-tip.top.stpo="a"/>
        <b @click.stop.prevent.capture.once.ctrl.exact.right="a" :a.prop.camel="a"/>
        "#,
    );
    expect(
        "misspelled-directive",
        r#"
        <p><b v-if="a"/><b «v-esle»/><b «v-elseif»="a"/><b «v-elif»="a"/><b «v-fro»="a"/><b «v-If»="a"/></p>
        <input «v-modle».trim="a" «v-shoow»="a" «v-bnid»:a="a" «v-htlm»="a" «v-txt»="a">
        <b v-modal v-form v-t="a" v-img v-shown v-mode v-test v-next v-lazy v-is v-clock v-fo/>
        <b v-pre><b v-esle/></b>
        "#,
    );
}
