//! What holds for any template, under any options. The fuzzer and the tests both run this.

use serde_json::{Value, json};
use vuepeg::tree::{Arena, Node};
use vuepeg::{AssetUrls, Diagnostic, ModuleForm, ModuleOptions, Options, Source};

/// The bits of `choices` pick the options.
pub fn hold_for(choices: u16, text: &str) {
    let is_set = |bit: u16| choices >> bit & 1 == 1;
    let syntax = vuepeg::Syntax::all().filter(|_| is_set(6)).map(|switch| switch.name());
    let options = json!({
        "ssr": is_set(0),
        "whitespace": is_set(1).then_some("condense"),
        "comments": is_set(2),
        "delimiters": is_set(3).then_some(["[[", "]]"]),
        "optimize": if is_set(4) { "blocks" } else if is_set(5) { "none" } else { "static" },
        "skipUnchangedChildren": is_set(4) && is_set(5),
        "syntax": syntax.collect::<Vec<_>>(),
        "target": if is_set(7) { if is_set(8) { "any" } else { "2.6.6" } } else { "2.7" },
        "outputSourceRange": is_set(8),
    });
    let options: Options = serde_json::from_value(options).unwrap();
    let file = format!("<template>{text}</template>");
    let (source, file) =
        if is_set(9) { (Source::Component(&file), &*file) } else { (Source::Template(text), text) };

    let compiled = vuepeg::compile(source, &options);
    if compiled.errors.is_empty() {
        for body in compiled.render.iter().chain(&compiled.static_render_fns) {
            assert_eq!(vuepeg_js_parser::validate_body(body, false), Ok(()), "{body}");
        }
    }

    let without_shortcuts = vuepeg_grammar::trace(file, drop, || vuepeg::compile(source, &options));
    assert_eq!(format!("{without_shortcuts:?}"), format!("{compiled:?}"));

    let arena = Arena::default();
    lie_in_order(file, vuepeg::parse(&arena, source, &options).nodes, 0..file.len());

    let report = vuepeg::check(source, &options);
    assert_eq!((&report.errors, &report.tips), (&compiled.errors, &compiled.tips));
    report
        .errors
        .iter()
        .chain(&report.tips)
        .chain(&report.warnings)
        .chain(&report.corrections)
        .for_each(|it| lies_in(file, it));

    let ast = vuepeg::ast(source, &options);
    assert_eq!(ast.errors, compiled.errors);
    serde_json::from_str::<serde::de::IgnoredAny>(&ast.text).expect(&ast.text);
    assert_eq!(vuepeg::outline(source, &options).errors, compiled.errors);

    vuepeg::explain::explain(source, &options);

    let mut how = ModuleOptions::default();
    how.source_map = is_set(10).then(|| "a.vue".into());
    how.functional = is_set(11);
    how.form = if is_set(12) { ModuleForm::Declarations } else { ModuleForm::Exports };
    how.asset_urls = is_set(13).then(AssetUrls::default);
    how.typescript = is_set(14);
    how.lower_syntax = is_set(15);
    let module = vuepeg::compile_module(source, &options, &how);
    module.errors.iter().for_each(|error| lies_in(file, error));
    match &module.code {
        Some(code) => {
            assert_eq!(vuepeg_js_parser::validate_module(code, how.typescript), Ok(()), "{code}")
        }
        None => assert!(!module.errors.is_empty() || compiled.render.is_none()),
    }
    if let Some(map) = &module.map {
        assert_eq!(serde_json::from_str::<Value>(map).unwrap()["sourcesContent"][0], file);
    }

    // The generator's own `_vm.` must be where a parser of the whole code would put it.
    (how.form, how.asset_urls, how.lower_syntax) = (ModuleForm::Declarations, None, false);
    // `compile` knows neither option, and they bear on what is corrected.
    let is_corrected_otherwise = (how.typescript || how.functional)
        && vuepeg::checking::corrections(text, &options, &how) != report.corrections;
    if let (Some(render), false, false) = (compiled.render, is_set(4), is_set(9))
        && !is_corrected_otherwise
        && let Some(code) = vuepeg::compile_module(source, &options, &how).code
    {
        let bodies = [vec![render], compiled.static_render_fns].concat();
        assert_eq!(Ok(code), vuepeg::declarations_of(&bodies, &options, &how));
    }

    how.typescript = false;
    lowering_by_pieces_equals_lowering_all(source, &options, how);
}

fn lowering_by_pieces_equals_lowering_all(
    source: Source,
    options: &Options,
    mut how: ModuleOptions,
) {
    let Some(plain) = vuepeg::compile_module(source, options, &how).code else { return };
    let whole = vuepeg_rewrite::lower_module_to_es5(&plain, &Default::default(), false);
    how.es5 = Some(Default::default());
    let made = vuepeg::compile_module(source, options, &how);
    match (whole, made.code) {
        (Ok(whole), Some(code)) => {
            assert_eq!(vuepeg_js_parser::validate_module(&code, false), Ok(()), "{code}");
            if !whole.needs_oxc {
                let expected = whole.lowered.map_or(plain, |it| it.code);
                assert_eq!((code, !made.for_buble.is_empty()), (expected, whole.needs_buble));
            }
        }
        (Ok(_), None) => assert!(made.errors.iter().any(|it| it.code.contains("-too-")), "{plain}"),
        (Err(failure), code) => assert_eq!(code, None, "{failure:?}"),
    }
}

fn lie_in_order(file: &str, nodes: &[Node], mut room: std::ops::Range<usize>) {
    for node in nodes {
        let span = node.span().range();
        if let Node::Element(element) = node {
            lie_in_order(file, element.children, element.start_tag.range().end..span.end);
        }
        assert!(room.start <= span.start && span.end <= room.end, "{node:?} in {room:?}");
        assert!(file.get(span.clone()).is_some(), "{node:?}");
        room.start = span.end;
    }
}

fn lies_in(file: &str, it: &Diagnostic) {
    assert!(file.get(it.bytes.clone()).is_some(), "{it:?}");
    let units = |text: &str| text.encode_utf16().count();
    let before = &file[..it.bytes.start];
    assert_eq!((it.start, it.end), (units(before), units(&file[..it.bytes.end])), "{it:?}");
    let line = before.rsplit('\n').next().unwrap_or_default();
    assert_eq!((it.line, it.column), (before.matches('\n').count() + 1, units(line) + 1), "{it:?}");
    assert!(!it.msg.is_empty() && !it.help.is_empty(), "{it:?}");
}
