//! What only server code gets wrong.

use serde_json::json;

use crate::{expect, expect_with, unmarked};

/// None of it is wrong in client code.
#[track_caller]
fn expect_on_server(code: &str, cases: &str) {
    expect_with(json!({ "ssr": true }), code, cases);
    expect(code, &unmarked(cases));
}

#[test]
fn server_attribute_unescaped() {
    expect_on_server(
        "server-attribute-unescaped",
        r#"
        <p><b ‹title="say &quot;hi&quot;"› ‹alt='a "b"'› ‹name="&amp;lt;"› ‹:lang="'&amp;amp;'"›/></p>
        <p><b ‹style="top: 0;⏎left: 0"› ‹class='a"b'›/></p>
        <p><b ‹style='font-family: "A B"'›><x-a/></b></p>

        <p title='a "b"' style="top: 0;⏎left: 0"><x-a title='a "b"'><b title='a "b"'/></x-a></p>
        <p><b title="a < b & c's" href="?a=1&copy=2" :alt='a + "b"' :lang='"a" + "b"'/></p>
        <p><b style="top: 0;⏎left: 0" v-show="a" class='a"b' :class="c"/></p>
        "#,
    );
}

#[test]
fn server_drops_binding() {
    expect_on_server(
        "server-drops-binding",
        r#"
        <p><b ‹:[name]="a"›/><b ‹:inner-html.prop="a"›/><b ‹:text-content.prop="a"›/></p>

        <p :[name]="a"><x-a :[name]="a"/><b v-bind="{ [name]: a }" v-html="a" @[name]="a"/></p>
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
