//! Keeps the list in docs/diagnostics.md equal to the catalogue, and runs its examples.
//!
//! After a change: `UPDATE_DOCS=1 npm test -- rust`.

mod examples;
#[path = "../support/memory.rs"]
mod memory;

use std::fmt::Write;

use vuepeg::{Diagnostic, ModuleOptions, Options, Source};
use vuepeg_base::{Cause, Code, Severity};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/diagnostics.md");
const MARKER: &str = "<!-- The rest is written by: UPDATE_DOCS=1 npm test -- rust -->\n";

enum Example {
    /// The options as JSON, a template that gets the code, and the same once it is fixed.
    Template(&'static str, &'static str, &'static str),
    Component(&'static str, &'static str),
    /// A template or a component, whose module gets the code.
    Module(&'static str, &'static str),
    /// Too large to print, or no matter of a template. The tests of limits, of hooks and of the command have these.
    Described(&'static str),
}

fn findings(example: &Example, text: &str) -> Vec<(Severity, Diagnostic)> {
    let with = |severity, all: Vec<_>| all.into_iter().map(move |it| (severity, it));
    let report = match example {
        Example::Template(options, ..) => {
            let options: Options = serde_json::from_str(&format!("{{{options}}}")).unwrap();
            vuepeg::check(Source::Template(text), &options)
        }
        Example::Module(..) => {
            let (options, module) = (Options::default(), ModuleOptions::default());
            let source =
                if text.starts_with("<template>") { Source::Component } else { Source::Template };
            let made = vuepeg::compile_module(source(text), &options, &module);
            return with(Severity::Error, made.errors)
                .chain(with(Severity::Tip, made.tips))
                .collect();
        }
        _ => memory::Memory::new(&[]).check("App.vue", text),
    };
    with(Severity::Error, report.errors)
        .chain(with(Severity::Tip, report.tips))
        .chain(with(Severity::Warning, report.warnings))
        .chain(with(Severity::Correction, report.corrections))
        .collect()
}

fn severity_of(code: Code) -> Severity {
    Cause::from(code).severity
}

fn section(code: Code) -> String {
    let (name, fix) = (code.name(), Cause::from(code).help);
    let example = examples::of(name).unwrap_or_else(|| panic!("add `{name}` to examples.rs"));
    let (wrong, fixed) = match example {
        Example::Template(_, wrong, fixed)
        | Example::Component(wrong, fixed)
        | Example::Module(wrong, fixed) => (wrong, fixed),
        Example::Described(text) => return format!("\n### {name}\n\n{text} {}\n", markdown(fix)),
    };
    let found = findings(&example, wrong);
    let own = found.iter().find(|(severity, it)| (*severity, it.code) == (severity_of(code), name));
    let (_, own) = own.unwrap_or_else(|| panic!("{wrong} should get `{name}`, but gets {found:?}"));
    assert_eq!(findings(&example, fixed), [], "{fixed}");
    let setting = match example {
        Example::Template(options, ..) if !options.is_empty() => format!("With `{options}`. "),
        _ => String::new(),
    };
    let lines =
        |sign, text: &str| text.lines().map(|line| format!("{sign} {line}\n")).collect::<String>();
    let sentences = markdown(&format!("{} {fix}", own.msg));
    let diff = lines('-', wrong) + &lines('+', fixed);
    format!("\n### {name}\n\n{setting}{sentences}\n\n```diff\n{diff}```\n{}", near_cases(code))
}

/// The cases that share the code, but not its severity.
fn near_cases(code: Code) -> String {
    let others = Cause::ALL.iter().filter(|it| it.code == code && it.severity != severity_of(code));
    let line = |it: &Cause| {
        let kind = if it.severity == Severity::Error { "an error" } else { "a warning" };
        format!(
            "\nAs {kind}: {}\n",
            markdown(&format!("{} {}", it.message.replace("{}", "…"), it.help))
        )
    };
    others.map(line).collect()
}

/// Outside backticks, a tag would be taken for HTML.
fn markdown(text: &str) -> String {
    let parts = text.split('`').enumerate();
    let escaped =
        parts.map(|(at, part)| if at % 2 == 0 { part.replace('<', "\\<") } else { part.into() });
    escaped.collect::<Vec<_>>().join("`")
}

#[test]
fn the_page_lists_every_code_with_an_example_that_gets_it_and_a_fix_that_does_not() {
    let page = std::fs::read_to_string(PAGE).unwrap();
    let (introduction, _) = page.split_once(MARKER).expect("the page has its marker");
    let mut expected = format!("{introduction}{MARKER}");
    for (severity, heading) in [
        (Severity::Error, "Errors"),
        (Severity::Tip, "Tips"),
        (Severity::Warning, "Warnings"),
        (Severity::Correction, "Corrections"),
    ] {
        write!(expected, "\n## {heading}\n").unwrap();
        expected.extend(
            Code::ALL
                .iter()
                .filter(|code| severity_of(**code) == severity)
                .map(|code| section(*code)),
        );
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(PAGE, expected).unwrap();
    }
    let stale = page.lines().zip(expected.lines()).find(|(has, should)| has != should);
    assert!(page == expected, "docs/diagnostics.md is out of date at {stale:#?}\n{MARKER}");
}

#[test]
fn no_two_codes_share_a_name() {
    let names: std::collections::BTreeSet<_> = Code::ALL.iter().map(|code| code.name()).collect();
    assert_eq!(names.len(), Code::ALL.len());
}
