//! The text of a snapshot: a section for each stage. It quotes the source where it could give an
//! offset, so that an edit to the input moves no other line.

use vuepeg::{Diagnostic, ModuleOptions, Optimize, Source};
use vuepeg_rewrite::SourceType;

use crate::case::Case;
use crate::marks;

pub fn of(case: &Case) -> String {
    let Case { file, template, options } = case;
    let source = Source::Template(template);
    let mut sections = vec![("input".to_owned(), file.clone())];
    // These two options change nothing but a module.
    if options.optimize == Optimize::Blocks || options.skip_unchanged_children {
        let module = vuepeg::compile_module(source, options, &ModuleOptions::default());
        sections.extend(marks::sections(case));
        sections.push(("module".to_owned(), module.code.unwrap_or_default()));
    } else {
        let compiled = vuepeg::compile(source, options);
        let laid_out = |code: &String| lay_out(code);
        sections.push(("tree".to_owned(), vuepeg::outline(source, options).text));
        sections.extend(marks::sections(case));
        sections.push(("render".to_owned(), compiled.render.iter().map(laid_out).collect()));
        let static_trees = compiled.static_render_fns.iter().zip(0..);
        sections.extend(static_trees.map(|(code, index)| (format!("_m({index})"), laid_out(code))));
    }
    let report = vuepeg::check(source, options);
    let lists = [
        ("error", report.errors),
        ("tip", report.tips),
        ("warning", report.warnings),
        ("correction", report.corrections),
    ];
    let diagnostics = lists.iter().flat_map(|(severity, list)| {
        list.iter().map(move |Diagnostic { code, msg, bytes, .. }| {
            format!(
                "{severity}[{code}]: {msg}\n  at: {}\n",
                template[bytes.clone()].replace('\n', "⏎")
            )
        })
    });
    sections.push(("diagnostics".to_owned(), diagnostics.collect()));

    let written = sections.iter().map(|(title, body)| {
        format!("── {title} ──\n{}\n", if body.is_empty() { "(none)" } else { body.trim_end() })
    });
    written.collect::<Vec<_>>().join("\n")
}

/// CommonJS allows the `with` and the `return` of a function's body.
fn lay_out(body: &str) -> String {
    vuepeg_rewrite::lay_out(body, SourceType::cjs()).map_or(body.into(), |it| it.code)
}
