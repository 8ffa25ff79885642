//! Faults that people have shipped, since nothing reported them.

use serde_json::{Value, json};
use vuepeg::{Options, Source};

use crate::{expect, expect_with};

#[test]
fn each_silent_fault_is_found_as_its_kind_and_its_twin_is_not() {
    let rows = include_str!("../../../../tests/cases/silent-faults.jsonl").lines();
    for row in rows.map(|row| serde_json::from_str::<Value>(row).unwrap()) {
        let mut options = Options::default();
        options.ssr = row["flags"][0] == "--ssr";
        let source = if row["file"] == "vue" { Source::Component } else { Source::Template };
        let codes = |field: &str| {
            let report = vuepeg::check(source(row[field].as_str().unwrap()), &options);
            let found = [report.errors, report.warnings, report.corrections].concat();
            Vec::from_iter(found.iter().map(|it| it.code))
        };
        assert_eq!(codes("source"), [row["kind"].as_str().unwrap()], "{row}");
        assert_eq!(codes("twin"), [""; 0], "{row}");
    }
}

#[test]
fn this_in_callback() {
    expect(
        "this-in-callback",
        r#"
        <ul><li v-for="a in this.list" :key="‹this›.id" v-if="‹this›.ok">{{ ‹this›.a | f(‹this›.b) }}</li></ul>
        <ul><li v-for="a in list"><b v-for="b in ‹this›.list" v-text="‹this›.c"/></li></ul>
        <x-a><template #head="p">{{ ‹this›.a }}</template><template #foot>{{ ‹this›.b }}</template></x-a>
        <x-a><template v-if="this.ok" #[this.name]>a</template></x-a>
        <x-a><b slot-scope="p" :a="‹this›"/><i slot="b">{{ this.b }}</i></x-a>
        <p><slot :a="this.a">{{ ‹this›.fallback }}</slot></p>
        <b @a="‹this›.count++" @b="‹this›.save(1)" @c.stop="‹this›.save" @d="save(«this»)"/>
        <b @a="function () { «this».count++ }" @b.stop="() => ‹this›.save()"/>
        <b @a="this.save" @b="() => this.save()" :c="function () { return this.c }"/>
        <input v-model="‹this›.name">
        <x-a :a.sync="‹this›.a" v-model="‹this›.form.name"/>
        <p><b v-for="a in b" @click="save.bind(this, a)()" :f="save.bind(this)" :g="[].map(function () { return this }, a)"/></p>
        <p><b v-for="a in b" title="this.a" :c="'this' + a.this">this.a</b></p>
        <p><x-a v-for="a in b" :key="a" inline-template><b>{{ this.own }}</b></x-a></p>
        "#,
    );
    expect_with(json!({"target": "2.6.12"}), "", "<p><slot>{{ this.fallback }}</slot></p>");
    let on_server = r#"<p><b v-for="a in b" v-html="‹this›.c">{{ a }}</b>{{ this.d }}</p>"#;
    expect_with(json!({"ssr": true}), "this-in-callback", on_server);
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
fn method_named_delete() {
    expect(
        "method-named-delete",
        r#"
        <b @a="⟦delete⟧(id)" @b.stop="⟦delete⟧ (row.id, 1); close()" @c="ok && ⟦delete⟧(id)" @d="() => ⟦delete⟧(id)"/>
        <b @a="⟦typeof⟧(id)" @b="⟦void⟧(row.id)"/>
        <b @a="delete cache[id]" @b="$delete(a, 'b')" @c="a.delete(b)" @d="say('delete(a)')"/>
        <b @a="void(0)" @b="void(save())" @c="kind = typeof(a)" :d="typeof(a)"/>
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
fn the_servers_branches_and_display() {
    expect_with(
        json!({"ssr": true}),
        "server-branch-after-v-html",
        r#"
        <div><p v-if="a" v-text="a"/>‹<slot v-else-if="b"/>›‹<p v-else>›<x-a/></p></div>
        <div><p v-if="a" v-html="a"/>‹<p v-else v-tip>›b</p></div>
        <div><x-a v-if="a"/><p v-else v-html="a"/></div>
        <p v-if="a" v-html="a"/><x-a v-else/>
        <x-b><p v-if="a" v-html="a"/><x-a v-else/></x-b>
        "#,
    );
    expect_with(
        json!({"ssr": true}),
        "server-v-show-erases-display",
        r#"
        <div><b ‹v-show="a"› style="top: 0; display : grid"><x-a/></b><b ‹v-show="a"› :style="{ display: kind }"/></div>
        <div><b v-show="a" style="display: none"/><b ‹v-show="a"› :style="displayed"/><x-a v-show="a" style="display:flex"/></div>
        <div v-show="a" style="display:flex"/>
        "#,
    );
    expect(
        "",
        r#"<div><p v-if="a" v-html="a" v-show="a" style="display:flex"/><x-a v-else/></div>"#,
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

#[test]
fn a_components_prop_may_hold_an_entity() {
    let cases = r#"
        <p title="‹&#xe3c9;›"><x-icon icon="&#xe3c9;" class="«&copy;»"/><i is="x-icon" icon="&copy;"/></p>
    "#;
    expect("entity-in-attribute", cases);
}

#[test]
fn a_message_names_the_cause_and_not_what_follows_from_it() {
    for (template, code, words) in [
        ("<p><div>a</div><b/></p>", "several-roots", "<div> can't stand in a <p>"),
        ("<b v-if='a'/><p v-else><h2/></p>", "several-roots", "<h2> can't stand in a <p>"),
        ("<p>a</p><div/>", "several-roots", "<div> is a second root"),
    ] {
        let report = vuepeg::check(Source::Template(template), &Options::default());
        let found = [report.errors, report.warnings].concat();
        assert!(
            matches!(&found[..], [it] if it.code == code && it.msg.contains(words)),
            "{found:?}"
        );
    }
}
