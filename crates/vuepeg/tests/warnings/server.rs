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
