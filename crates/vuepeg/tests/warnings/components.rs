//! Warnings about a whole `.vue` file, and the comments that silence warnings.

use serde_json::json;
use vuepeg::{Options, Source};

use crate::{expect, expect_in};

#[track_caller]
fn expect_in_file(code: &str, cases: &str) {
    expect_in(|file| Source::Component(file), json!({}), code, cases);
}

#[test]
fn block_never_closed() {
    expect_in_file(
        "block-never-closed",
        r#"
        <template><p/></template>⟦<script>⟧export default {}
        <template><p/></template>⟦<script>⟧⏎a()⏎<script setup>⏎b()⏎</script>
        <template><p/></template>⟦<style>⟧⏎a {}⏎<style scoped>⏎b {}⏎</style>
        <template><p/></template>⟦<i18n>⟧{}<style></style>
        <template><p/></template>⟦<⟧!-- note <script></script>
        ⟦<style lang="scss">⟧a {}
        <template><p/></template><script>a = `⏎<script src="b">`</script><style src="a.css"/>
        <template><p><br></p></template><docs><img></docs><script></script><style></style>
        !<template><p/>
        !<script>a⏎<template><p/></template>
        "#,
    );
}

#[test]
fn script_ends_early() {
    expect_in_file(
        "script-ends-early",
        r#"
        <template><p/></template><script>⏎// no «</script»> here⏎a()⏎</script>
        <script>a = '<script src="b">«</script»></body>'</script><style></style>
        <template><p/></template><script lang="ts">a = `«</script»><script>` as string</script>
        <template><p/></template><style>a::after { content: "«</style»>" }</style>
        <template><p/></template><script>a()</script><style></style></script>
        <template><p/></template><script>a() // b</script><script setup>c()</script>
        <template><p/></template><script>a()</script> note <script setup>b()</script>
        "#,
    );
}

#[test]
fn block_given_twice() {
    expect_in_file(
        "block-given-twice",
        r#"
        ⟦<template>⟧<p/></template><template><b/></template>
        «<script setup>»</script><script></script>«<script setup>»</script><script setup></script>
        <style></style><style scoped></style><i18n></i18n><i18n></i18n>
        "#,
    );
}

#[test]
fn a_functional_template_has_no_helpers_of_an_instance_and_no_this() {
    expect_in_file(
        "functional-model-needs-set",
        r#"
        <template functional><x-a v-model="‹props.a›" :b.sync="‹props.list[0]›"/></template>
        <template functional><input :value="props.a" @input="props.form.a = $event.target.value"></template>
        "#,
    );
    expect_in_file(
        "this-in-callback",
        "<template functional><p>{{ «this».props.a }}</p></template>",
    );
}

#[test]
fn a_comment_silences_its_codes_on_the_next_element_alone() {
    expect(
        "model-on-plain-element",
        r#"
        <div><!-- vuepeg-ignore model-on-plain-element --> <p v-model="a"><b v-model="a"/></p><p «v-model="a"»/></div>
        <!--vuepeg-ignore style-comment, model-on-plain-element -- a plugin reads it--><p v-model="a" style="/*;*/a:b"/>
        <div><!-- vuepeg-ignore style-comment --><!-- a note --><p «v-model="a"»/></div>
        <div><p v-if="a"/><!-- vuepeg-ignore model-on-plain-element --><p v-else v-model="a"/></div>
        <div><!-- vuepeg-ignore block-closes-paragraph --><p v-if="a"><div/></p></div>
        <div><!-- see vuepeg-ignore model-on-plain-element --><p «v-model="a"»/></div>
        "#,
    );
    expect_in_file(
        "model-on-plain-element",
        r#"
        <!-- vuepeg-ignore model-on-plain-element --><template><p v-model="a"/></template>
        <template><p «v-model="a"»/></template><!-- vuepeg-ignore model-on-plain-element block-never-closed --><docs>
        "#,
    );
}

#[test]
fn a_comment_that_silences_nothing_says_so() {
    expect(
        "useless-ignore",
        r#"
        <p><!-- «vuepeg-ignore» --><b/><!-- vuepeg-ignore «undefined-nme» --><b/><!-- «vuepeg-ignore» style-comment --></p>
        !<p><!-- vuepeg-ignore «stray-else» --><b v-else/></p>
        "#,
    );
}

#[test]
fn what_is_silenced_leaves_room_in_the_list() {
    let many = "<b v-model='a'/>".repeat(300);
    let template = format!(
        "<p><!-- vuepeg-ignore model-on-plain-element --><i>{many}</i><b v-model='a'/></p>"
    );
    assert_eq!(vuepeg::check(Source::Template(&template), &Options::default()).warnings.len(), 1);
}

#[test]
fn a_script_in_typescript_allows_it_in_the_template() {
    let template = r#"<template><p><b v-for="a in (b as B[])" :c="c!.d" @e="(f: F) => g<H>(f)"/></p></template>"#;
    let errors = |script: &str| {
        vuepeg::check(Source::Component(&format!("{template}{script}")), &Options::default())
            .errors
            .len()
    };
    assert_eq!(errors("<script lang='ts'></script>"), 0);
    assert_eq!(errors("<script setup lang='tsx'></script>"), 0);
    assert_eq!(errors("<script></script>"), 3);
}
