use serde_json::json;

use crate::{BAD, GOOD, Project, pipe};

const LIST: &str = r#"<template>
  <div>
    <p><b>Fixed</b></p>
    <ul><li v-for="row in rows" :key="row.id">{{ row.name }}</li></ul>
    <input v-model="query" title="</pre><script>alert(1)</script>">
  </div>
</template>
"#;

#[test]
fn each_element_is_marked_and_what_is_rebuilt_has_a_reason() {
    let run = Project::new(&[("List.vue", LIST)]).run("explain List.vue");
    assert_eq!(run.status, 0, "{run:?}");
    let line = |tag: &str| run.stdout.lines().find(|line| line.contains(tag)).expect(tag);
    assert!(line("<p>").contains("static"), "{run:?}");
    assert!(line("<li>").contains("block"), "{run:?}");
    assert!(line("<input>").contains("rebuilt"), "{run:?}");
    assert!(run.stdout.contains("with v-model, Vue resets the control"), "{run:?}");
}

#[test]
fn an_assignment_counts_wherever_it_stands() {
    let places =
        [":[i++]='1'", "@[i++]='g'", "v-a:[i++]", ":slot='i++'", "v-for='{ j = i++ } in l'"];
    for place in places {
        let row = format!("<li v-for='i in l'><b @click='f(i)'/><u {place}/></li>");
        let run = pipe(&format!("<ul>{row}</ul>"), "explain -");
        assert!(run.stdout.contains("variable that the template assigns to"), "{place}: {run:?}");
    }
}

#[test]
fn advice_is_given_only_where_it_would_save_something() {
    let rows = "<b>{{ a }}</b>".repeat(9);
    let table = |more: &str| format!("<x-table :a='[...a]'>{rows}{more}</x-table>");
    let cases = [
        ("<p><router-view/><x-y>a</x-y></p>".into(), json!([])),
        ("<p><input v-model='a'><b v-a/></p>".into(), json!([])),
        ("<p><input v-for='a in b' v-model='a.c'></p>".into(), json!([["v-model", 10]])),
        ("<p><b :[a]='b'><i>{{ a }}</i></b></p>".into(), json!([["dynamic-argument", 2]])),
        ("<p :[a]='b'/>".into(), json!([])),
        ("<p><input :type='a'></p>".into(), json!([["input-type", 1]])),
        ("<p><input :type='a' v-b></p>".into(), json!([])),
        ("<p><b v-bind='a'><x-y/></b></p>".into(), json!([])),
        ("<p><b v-bind='a'/></p>".into(), json!([["v-bind-object", 1]])),
        ("<p><b v-bind='$attrs'/><b v-on='$listeners'/></p>".into(), json!([])),
        ("<p><x-y :a='() => b'><b>{{ a }}</b></x-y></p>".into(), json!([["function-prop", 2]])),
        ("<p><x-y :a='() => b' :c='[...c]'>a</x-y></p>".into(), json!([])),
        (format!("<p>{}</p>", table("")), json!([["object-prop", 10]])),
        (format!("<p>{}</p>", table("<slot/>")), json!([])),
        (table(""), json!([])),
    ];
    for (template, expected) in cases {
        let line = pipe(&template, "explain - --format json").line();
        let advice = line["advice"].as_array().unwrap().iter();
        assert_eq!(
            json!(Vec::from_iter(advice.map(|it| [&it["about"], &it["saves"]]))),
            expected,
            "{template}"
        );
    }
}

#[test]
fn a_switch_is_advised_only_if_it_is_off_and_would_help() {
    let both = "<p><b>{{ a }}</b><x-y>a</x-y></p>";
    for (template, flags, expected) in [
        (both, "", [true, true]),
        (both, "--skip-unchanged-children", [true, false]),
        (both, "--optimize blocks", [false, true]),
        (both, "--ssr", [false, false]),
        ("<p><x-y v-a>a</x-y></p>", "", [false, false]),
    ] {
        let run = pipe(template, &format!("explain - {flags}"));
        let advised = ["--optimize", "--skip-unchanged"].map(|flag| run.stdout.contains(flag));
        assert_eq!(advised, expected, "{run:?}");
    }
}

/// tests/blocks/skipping.test.js holds these verdicts against the runtime.
#[test]
fn a_child_that_is_not_skipped_is_shown_with_the_cause() {
    let run = pipe("<p><x-a>a</x-a>\n<x-b>\n<b v-tip='a'/></x-b></p>", "explain -");
    assert!(run.stdout.contains("<x-a>  [component]  [skippable]\n"), "{run:?}");
    let barred = "<x-b>  [component]  not skipped: [directive-in-content] v-tip='a', line 3\n";
    assert!(run.stdout.contains(barred), "{run:?}");
}

#[test]
fn a_whole_app_gets_a_short_overview_that_starts_with_the_best_change() {
    let project = Project::new(&[]);
    for count in 1..=30 {
        let inputs = "<input v-model='a.b'>".repeat(count);
        project.write(
            &format!("{count}.vue"),
            format!("<template><p><b v-for='a in c'>{inputs}</b></p></template>"),
        );
    }
    let overview = project.run("explain .").stdout;
    let first = overview.lines().find(|line| line.contains(".vue")).unwrap();
    assert!(
        first.starts_with("    300  ") && first.contains("30.vue:1:32 <input> and 29 more"),
        "{overview}"
    );
    assert!(overview.lines().count() < 45 && !overview.contains("20.vue"), "{overview}");

    let all = project.run("explain . --all").stdout;
    assert!(all.starts_with(overview.rsplit_once("\nTo see").unwrap().0), "{all}");
    assert_eq!(all.matches("[root]\n").count(), 30);
    assert_eq!(project.run("explain 1.vue 2.vue").stdout.matches("[root]\n").count(), 2);
}

#[test]
fn json_has_a_line_for_each_input() {
    let files = [("A.vue", "<template><p><x-y v-a>a</x-y></p></template>"), ("B.vue", BAD)];
    let run = Project::new(&files).run("explain A.vue B.vue C.vue --format json");
    let [a, b, c] = &run.lines()[..] else { panic!("{run:?}") };
    let expected = json!({
        "file": "A.vue",
        "counts": { "static": 0, "inBlocks": 0, "rebuilt": 2, "inLoops": 0, "skippable": 0, "notSkippable": 1 },
        "advice": [],
        "elements": [
            { "tag": "p", "line": 1, "column": 11, "kind": "rebuilt", "reason": "root" },
            {
                "tag": "x-y", "line": 1, "column": 14, "kind": "rebuilt", "reason": "component",
                "skippable": false, "obstacle": "directive-in-content",
            },
        ],
        "errors": [],
        "tips": [],
    });
    assert_eq!((run.status, a), (2, &expected));
    assert_eq!([b, c].map(|it| &it["errors"][0]["code"]), ["unclosed-tag", "unreadable-file"]);
}

#[cfg(unix)]
#[test]
fn the_page_goes_through_a_link_or_into_a_pipe() {
    let project = Project::new(&[("A.vue", GOOD), ("old.html", "old")]);
    let run = project.in_shell(
        r#"set -e; ln -s old.html a; ln -s new.html b; ln -s A.vue c; mkfifo d
        "$VUEPEG" explain A.vue --html a; "$VUEPEG" explain A.vue --html b
        timeout 60 cat d > piped.html & "$VUEPEG" explain A.vue --html d; wait
        if "$VUEPEG" explain . --html c; then exit 1; fi
        test -L a; test -L b; test -p d"#,
    );
    assert_eq!((run.status, &*project.read("A.vue")), (0, GOOD), "{run:?}");
    for name in ["old.html", "new.html", "piped.html"] {
        assert!(project.read(name).contains("</section>"), "{name}");
    }
}

#[test]
fn the_page_shows_the_template_as_text_and_needs_no_other_file() {
    let project = Project::new(&[("List.vue", LIST)]);
    assert_eq!(project.run("explain List.vue --html page.html").status, 0);
    let page = project.read("page.html");
    assert!(page.contains("&lt;script&gt;alert(1)"), "{page}");
    assert!(!["<script", "<link", "<img", "url("].iter().any(|it| page.contains(it)), "{page}");
}

#[test]
fn the_page_never_replaces_a_template_and_is_not_written_for_a_broken_one() {
    let project = Project::new(&[("List.vue", LIST), ("Bad.vue", BAD)]);
    assert_eq!(project.run("explain . --html List.vue").status, 2);
    assert_eq!(project.read("List.vue"), LIST);
    assert_eq!(project.run("explain Bad.vue --html page.html").status, 1);
    assert!(!project.path("page.html").exists());
}
