//! Each kind of warning, in the spellings that must get it and in near misses that must not.

mod components;
mod expressions;
mod server;
mod silent;
mod structure;
mod text;

use serde_json::{Value, json};
use vuepeg::{Options, Source};

/// Each line of `cases` is a template, with `⏎` for a line break. It gets `code` on every part that is
/// marked `«thus»`, and no other warning. It has no error, unless it starts with `!`.
#[track_caller]
fn expect_in(source: fn(&str) -> Source, options: Value, code: &str, cases: &str) {
    let options: Options = serde_json::from_value(options).unwrap();
    let mut failures = Vec::new();
    for case in cases.lines().map(str::trim).filter(|case| !case.is_empty()) {
        let marked = case.trim_start_matches('!').replace('⏎', "\n");
        let mut template = String::new();
        let mut expected = Vec::new();
        for (position, part) in marked.split(['«', '»']).enumerate() {
            if position % 2 == 1 {
                expected.push((code, template.len()..template.len() + part.len()));
            }
            template += part;
        }
        let report = vuepeg::check(source(&template), &options);
        let found: Vec<_> = report.warnings.iter().map(|it| (it.code, it.bytes.clone())).collect();
        if found != expected || report.errors.is_empty() == case.starts_with('!') {
            let all = report.errors.iter().chain(&report.warnings);
            let shown: Vec<_> = all.map(|it| (it.code, &template[it.bytes.clone()])).collect();
            failures.push(format!("{case}\n    gave {shown:?}"));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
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
fn each_hazard_gets_the_warning_of_its_kind_and_its_twin_none() {
    for row in include_str!("../../../../tests/cases/hazards.jsonl").lines() {
        let row: Value = serde_json::from_str(row).unwrap();
        let options = row.get("options").cloned().unwrap_or(json!({}));
        let options: Options = serde_json::from_value(options).unwrap();
        let codes = |field: &str| {
            let template = row[field].as_str().unwrap();
            let file = format!("<template>{template}</template>\n<script></script>\n");
            let reports = [Source::Template(template), Source::Component(&file)].map(|source| {
                let report = vuepeg::check(source, &options);
                assert_eq!(report.errors, [], "{template}");
                report.warnings.iter().map(|warning| warning.code).collect::<Vec<_>>()
            });
            assert_eq!(reports[0], reports[1], "{template}");
            reports[0].iter().copied().collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(codes("template"), [row["kind"].as_str().unwrap()].into(), "{row}");
        assert_eq!(codes("twin"), [].into(), "{row}");
    }
}

#[test]
fn a_warning_is_placed_in_the_file_and_not_in_the_deindented_block() {
    let file =
        "<template>\r\n  <div>\r\n    <p title=\"汉 &copy;\"></p>\r\n  </div>\r\n</template>";
    let report = vuepeg::check(Source::Component(file), &Options::default());
    let [warning] = &report.warnings[..] else { panic!("{report:?}") };
    assert_eq!((warning.line, warning.column, &file[warning.bytes.clone()]), (3, 17, "&copy;"));
}

#[test]
fn the_list_of_warnings_is_capped() {
    let template = format!("<div>{}</div>", "<p title='&copy;'></p>".repeat(500));
    let report = vuepeg::check(Source::Template(&template), &Options::default());
    assert_eq!(report.warnings.len(), 100);
}
