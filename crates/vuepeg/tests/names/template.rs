//! Which uses of a name are reported, and what is said.

use crate::{lines, warnings};

/// Each line is a template, in which what is marked `«thus»` is reported.
#[track_caller]
fn expect(script: &str, cases: &str) {
    for case in lines(cases) {
        let component = format!("<template>{}</template>{script}", case.replace(['«', '»'], ""));
        let mut marked = component.clone();
        for found in warnings(&[], &component).iter().rev().filter(|it| it.code == "undefined-name")
        {
            marked.replace_range(
                found.bytes.clone(),
                &format!("«{}»", &component[found.bytes.clone()]),
            );
        }
        assert_eq!(marked, format!("<template>{case}</template>{script}"));
    }
}

#[test]
fn every_kind_of_expression_is_read_in_its_scope() {
    expect(
        "<script lang='ts'>export default { props: ['a'] }</script>",
        r#"
        <p v-if="«z»" :class="{ «z», z: a }" :[«z»]="a.z" v-tip="«z»" @a="«z»" @b="«z»($event)">{{ «z» | f(«z») }}</p>
        <p><input v-model="«z».z"><input type="checkbox" v-model="«z»"><x-a :a.sync="«z»" v-html="«z»"/></p>
        <p><b v-for="({ z }, i) in «z»" :key="i">{{ z }}</b>{{ «z» }}</p>
        <x-a #default="{ z = «y» }">{{ z }} {{ a.map((y) => y + «x») }}</x-a>
        <p><x-a inline-template><b>{{ z }}</b></x-a><b v-pre>{{ z }}</b>{{ this.«z» }}</p>
        <p @a="z = 1" @b="«y»++">{{ $z + _z + Math.PI + toString() + require('a') }}<b v-if="typeof x">{{ x }}</b></p>
        <p v-if="(x = a.year)" @a="y = 1">{{ x }} {{ «y» }}</p>
        <p @a="«console».log(«window»)" v-text="a | z"/>
        <x-a #default="{ z }: Props"><b :a="(z as Z).y + «y»!.a + a<Z>(1)"/></x-a>
        "#,
    );
}

#[test]
fn a_name_that_is_only_assigned_is_reported_where_the_page_misses_it() {
    let script = "<script>export default {
        data: () => ({ ready: false, open: true }),
        created() { this.SIZES = []; this.count = 0; load().then((user) => { this.user = user }) },
        mounted() { this.chart = draw(); this.ready = true },
        methods: { add() { this.count = 1 } },
    }</script>";
    expect(
        script,
        r#"
        <p>{{ SIZES }} {{ «count» }} {{ «user» }} {{ «chart».title }}</p>
        <p @a="chart.zoom(user, count)"><b v-if="ready">{{ chart.title }}</b>{{ ready && chart.title }}</p>
        <p><b v-if="$fetchState.pending"/><b v-else>{{ user }}</b><b v-if="open">{{ «chart» }}</b><b v-if="«user»"/></p>
        "#,
    );
}

#[test]
fn the_nearest_name_is_suggested_and_never_applied() {
    let script = "<script>export default { props: ['userName'], methods: { save() {} } }</script>";
    for (name, meant) in [
        ("username", Some("userName")),
        ("svae", Some("save")),
        ("itme", Some("item")),
        ("load", None),
        ("z", None),
    ] {
        let component = format!(
            "<template><p><b v-for='item in 2'>{{{{ {name} }}}}</b></p></template>{script}"
        );
        let [found] = &warnings(&[], &component)[..] else { panic!("{name}") };
        assert_eq!((found.suggestions.first().map(|it| &*it.text), &found.fix), (meant, &None));
        assert_eq!(found.msg.contains("Did you mean"), meant.is_some());
    }
}

#[test]
fn a_functional_template_has_the_names_of_its_context() {
    let component = "<template functional><p v-on='listeners'>{{ props.a }} {{ a }}</p></template>";
    let [found] = &warnings(&[], component)[..] else { panic!() };
    assert!(found.msg.contains("functional template has no `a`"), "{found:?}");
}

#[test]
fn a_registered_directive_is_no_misspelling() {
    let count = |files: &[_], script: &str| {
        warnings(files, &format!("<template><p v-txt/></template>{script}")).len()
    };
    assert_eq!(count(&[], ""), 1);
    assert_eq!(count(&[("src/main.js", "Vue.directive('txt', {})")], ""), 0);
    assert_eq!(count(&[], "<script>export default { directives: { txt } }</script>"), 0);
    assert_eq!(count(&[], "<script setup>const vTxt = {}</script>"), 0);
}

#[test]
fn dropping_this_is_certain_only_where_the_name_then_means_the_same() {
    let script =
        "<script>export default { props: ['a', 'row', 'Date'], methods: { delete() {} } }</script>";
    for (code, fixes, suggestions) in [
        ("this.a", 1, 0),
        ("this?.$emit('a')", 1, 0),
        ("this.nowhere", 0, 1),
        ("this.row", 0, 0),
        ("[].map((a) => this.a)", 0, 0),
        ("this.Date", 0, 0),
        ("this.delete()", 0, 0),
        ("this['a']", 0, 0),
    ] {
        let component =
            format!(r#"<template><p><b v-for="row in 2" :a="{code}"/></p></template>{script}"#);
        let [found, others @ ..] = &warnings(&[], &component)[..] else { panic!("{code}") };
        assert_eq!(others.len(), usize::from(code == "this.nowhere"), "{code}");
        assert_eq!(
            (found.fix.iter().count(), found.suggestions.len()),
            (fixes, suggestions),
            "{code}"
        );
    }
    // A handler's `this.value` may be meant for the element.
    let found = warnings(
        &[],
        "<template><input @input='this.remove(this.value); this.select()'></template>",
    );
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.fix.is_some())), [true, false, false]);
}

#[test]
fn this_works_in_a_fallback_where_an_older_vue_is_installed() {
    for (version, count) in [("2.6.10", 0), ("2.6.13", 1), ("2.7.16", 1)] {
        let files = [("node_modules/vue/package.json", &*format!(r#"{{"version": "{version}"}}"#))];
        assert_eq!(
            warnings(&files, "<template><p><slot>{{ this.a }}</slot></p></template>").len(),
            count
        );
    }
}

#[test]
fn with_no_vue_installed_the_version_is_that_of_package_json() {
    let count = |range: &str, installed: &[(&str, &str)]| {
        let manifest = format!(r#"{{"dependencies": {{"vue": "{range}"}}}}"#);
        let files = [&[("package.json", &*manifest)], installed].concat();
        warnings(&files, "<template><p><slot>{{ this.a }}</slot></p></template>").len()
    };
    let ranges =
        ["2.6.10", "^2.6.10", "~2.6", "2.6.x", "npm:vue@2.6.12", "^2.6.14", "2.7", "latest"];
    assert_eq!(ranges.map(|range| count(range, &[])), [0, 0, 0, 0, 0, 1, 1, 1]);
    assert_eq!(
        count("^2.6.10", &[("node_modules/vue/package.json", r#"{"version": "2.7.16"}"#)]),
        1
    );
}
