//! Each kind of warning and of correction, in the spellings that must get it and in near misses that must not.

mod components;
mod expressions;
mod server;
mod structure;
mod text;

use serde_json::{Value, json};
use vuepeg::{Options, Report, Source};
use vuepeg_base::Code;

/// Each line of `cases` is a template, with `⏎` for a line break. It gets `code` as a warning on every part that is
/// marked `«thus»`, as a correction on `‹this›` and as an error on `⟦this⟧`. `«other-code:this»` names another.
/// It gets nothing else, unless it starts with `!` for some other error.
#[track_caller]
fn expect_in(source: fn(&str) -> Source, options: Value, code: &str, cases: &str) {
    let options: Options = serde_json::from_value(options).unwrap();
    let mut failures = Vec::new();
    for case in cases.lines().map(str::trim).filter(|case| !case.is_empty()) {
        let template = unmarked(case.trim_start_matches('!')).replace('⏎', "\n");
        let Report { errors, warnings, corrections, .. } =
            vuepeg::check(source(&template), &options);
        let (own, others): (Vec<_>, Vec<_>) = errors.into_iter().partition(|it| it.code == code);
        let mut marks = Vec::new();
        for (found, open, close) in [(warnings, "«", "»"), (corrections, "‹", "›"), (own, "⟦", "⟧")]
        {
            for it in found {
                let label = if it.code == code { String::new() } else { format!("{}:", it.code) };
                marks.push((it.bytes.start, 1, format!("{open}{label}")));
                marks.push((it.bytes.end, 0, close.into()));
            }
        }
        marks.sort();
        let mut marked = template;
        marks.iter().rev().for_each(|(at, _, mark)| marked.insert_str(*at, mark));
        let marked =
            (if others.is_empty() { "" } else { "!" }).to_owned() + &marked.replace('\n', "⏎");
        if marked != case {
            let errors = Vec::from_iter(others.iter().map(|it| it.code));
            failures.push(format!("want {case}\ngave {marked}\n     other errors: {errors:?}"));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

fn unmarked(cases: &str) -> String {
    let unnamed = |text: String, code: &Code| text.replace(&format!("«{}:", code.name()), "");
    Code::ALL.iter().fold(cases.to_owned(), unnamed).replace(['«', '»', '‹', '›', '⟦', '⟧'], "")
}

#[track_caller]
fn expect_with(options: Value, code: &str, cases: &str) {
    expect_in(|template| Source::Template(template), options, code, cases);
}

#[track_caller]
fn expect(code: &str, cases: &str) {
    expect_with(json!({}), code, cases);
}

#[test]
fn each_hazard_is_found_as_its_kind_and_its_twin_is_not() {
    for row in include_str!("../../../../tests/cases/hazards.jsonl").lines() {
        let row: Value = serde_json::from_str(row).unwrap();
        let options = row.get("options").cloned().unwrap_or(json!({}));
        let options: Options = serde_json::from_value(options).unwrap();
        let codes = |field: &str| {
            let template = row[field].as_str().unwrap();
            let file = format!("<template>{template}</template>\n<script></script>\n");
            let reports = [Source::Template(template), Source::Component(&file)].map(|source| {
                let report = vuepeg::check(source, &options);
                let found = [report.errors, report.warnings, report.corrections].concat();
                found.iter().map(|it| it.code).collect::<Vec<_>>()
            });
            assert_eq!(reports[0], reports[1], "{template}");
            reports[0].iter().copied().collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(codes("template"), [row["kind"].as_str().unwrap()].into(), "{row}");
        assert_eq!(codes("twin"), [].into(), "{row}");
    }
}

#[test]
fn a_correction_is_placed_in_the_file_and_not_in_the_deindented_block() {
    let file =
        "<template>\r\n  <div>\r\n    <p title=\"汉 &copy;\"></p>\r\n  </div>\r\n</template>";
    let report = vuepeg::check(Source::Component(file), &Options::default());
    let [found] = &report.corrections[..] else { panic!("{report:?}") };
    assert_eq!((found.line, found.column, &file[found.bytes.clone()]), (3, 17, "&copy;"));
}

#[test]
fn each_list_is_capped_apart() {
    let [corrected, wrong] = ["<p title='&copy;'/>", "<p v-model='a'/>"].map(|it| it.repeat(500));
    let template = format!("<div>{corrected}{wrong}<p v-else/></div>");
    let report = vuepeg::check(Source::Template(&template), &Options::default());
    assert_eq!(
        [report.corrections, report.warnings, report.errors].map(|it| it.len()),
        [100, 100, 1]
    );
}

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
