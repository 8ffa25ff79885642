use serde_json::json;

use crate::{BAD, GOOD, GOOD_RENDER, Project, pipe};

#[test]
fn json_is_a_line_for_each_input() {
    let project = Project::new(&[("a.vue", GOOD), ("b.html", "<p><b>b</b></p>"), ("c.vue", "")]);
    let run = project.pipe("<i/>", "compile b.html ./a.vue - c.vue --format json");
    let line = |file, render, trees| json!({ "file": file, "render": render, "staticRenderFns": trees, "errors": [], "tips": [] });
    let tree = "with(this){return _c('p',[_c('b',[_v(\"b\")])])}";
    let expected = [
        line("b.html", Some("with(this){return _m(0)}"), vec![tree]),
        line("./a.vue", Some(GOOD_RENDER), vec![]),
        line("-", Some("with(this){return _c('i')}"), vec![]),
        line("c.vue", None, vec![]),
    ];
    assert_eq!(run.lines(), expected);
    assert_eq!((run.status, &*run.stderr), (0, ""));
}

#[test]
fn each_option_takes_effect() {
    for (flags, template, code) in [
        ("--whitespace condense", "<p :a='a'>a  b</p>", "_v(\"a b\")"),
        ("--comments", "<p><!--a--></p>", "_e(\"a\")"),
        ("--delimiters -[ ]-", "<p>-[ a ]-</p>", "_s(a)"),
        ("--optimize none", "<p><b/></p>", "{return _c('p',[_c('b')])}\",\"static"),
        ("--ssr", "<p><b>{{ a }}</b></p>", "_ssrEscape"),
    ] {
        let shows = |flags| {
            let run = pipe(template, &format!("compile - --format json {flags}"));
            run.stdout.replace("\\\"", "\"").contains(code)
        };
        assert!(shows(flags) && !shows(""), "{flags}");
    }
}

#[test]
fn an_error_has_its_place_in_the_file_and_the_code_is_recovered() {
    let source = "<!-- 😀 -->\r\n<template>\r\n\t<div>\r\n\t\t汉😀<b>a\r\n\t</div>\r\n</template>";
    let run = Project::new(&[("a.vue", source)]).run("compile a.vue --format json");
    let (line, start) = (run.line(), source[..source.find("<b>").unwrap()].encode_utf16().count());
    let error = &line["errors"][0];
    assert_eq!(
        json!([error["code"], error["start"], error["end"], error["line"], error["column"]]),
        json!(["unclosed-tag", start, start + 3, 4, 6])
    );
    assert!(line["staticRenderFns"][0].as_str().unwrap().contains("_c('b'"));
    assert_eq!(run.status, 1);
}

#[test]
fn a_template_that_is_not_compiled_gets_a_message() {
    for (source, list, word, status) in [
        ("<template lang='pug'>p a</template>", "tips", "pug", 0),
        ("<template src='./a.html'/>", "tips", "./a.html", 0),
        ("<template><p/>", "errors", "<template>", 1),
        ("<Template><p/></Template>", "errors", "<Template>", 1),
    ] {
        let run = Project::new(&[("a.vue", source)]).run("compile a.vue --format json");
        assert!(run.line()[list][0]["msg"].as_str().unwrap().contains(word), "{run:?}");
        assert_eq!(run.status, status, "{run:?}");
    }
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let project = Project::new(&[("bad.vue", BAD), ("good.vue", GOOD)]);
    let run = project.run("compile missing.vue bad.vue good.vue --format json");
    let lines = run.lines();
    assert_eq!(lines[0]["errors"][0]["code"], "unreadable-file");
    assert_eq!(lines[1]["errors"][0]["code"], "unclosed-tag");
    assert_eq!(lines[2]["render"], GOOD_RENDER);
    assert!(run.stderr.contains("missing.vue"));
    assert_eq!(run.status, 2);
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_fault() {
    for (line, word) in [
        ("", "Usage"),
        ("compile", "FILE"),
        ("compil a.vue", "compile"),
        ("compile a.vue --whitespace all", "--whitespace"),
        ("compile a.vue --delimiters [[", "--delimiters"),
        ("compile a.vue --jobs 0", "--jobs"),
        ("compile a.vue --syntax nonsense", "nonsense"),
        ("compile a.vue --format json --source-map", "--source-map"),
        ("compile - --out-dir out", "--out-dir"),
        ("compile a.vue --out-dir a.vue", "--out-dir"),
        ("check a.vue --allow nonsense", "nonsense"),
        ("check a.vue --allow unclosed-tag", "only these warnings, tips and corrections"),
    ] {
        let run = Project::new(&[("a.vue", GOOD)]).run(line);
        assert!(
            run.status == 2 && run.stdout.is_empty() && run.stderr.contains(word),
            "{line}: {run:?}"
        );
    }
}

#[test]
fn help_and_version_exit_with_0() {
    assert_eq!(pipe("", "--version").stdout, concat!("vuepeg ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = pipe("", "compile --help");
    assert!(help.status == 0 && help.stdout.contains("--out-dir"));
}

#[test]
fn a_module_reads_the_names_of_script_setup_or_gets_a_tip() {
    let [sound, broken] =
        ["const a = 1", "const a ="].map(|it| format!("<script setup>{it}</script>\n{GOOD}"));
    let project = Project::new(&[("A.vue", &broken), ("B.vue", &sound)]);
    let run = project.run("compile B.vue");
    assert!(run.stdout.contains("_setup.a") && run.stderr.is_empty(), "{run:?}");
    let run = project.run("compile A.vue");
    assert!(run.status == 0 && run.stderr.contains("setup-not-bound"), "{run:?}");
    assert_eq!(project.run("check A.vue --format json").line()["tips"], serde_json::json!([]));
}
