//! The text of a snapshot: a section for each stage. It quotes the source where it could give an
//! offset, so that an edit to the input moves no other line.

use vuepeg::{Diagnostic, Source};

use crate::case::Case;

pub fn of(Case { file, template, options }: &Case) -> String {
    let source = Source::Template(template);
    let compiled = vuepeg::compile(source, options);
    let report = vuepeg::check(source, options);
    let laid_out = |code: &String| vuepeg_rewrite::lay_out(code);

    let mut sections = vec![
        ("input".to_owned(), file.clone()),
        ("tree".to_owned(), vuepeg::outline(source, options).text),
        ("render".to_owned(), compiled.render.iter().map(laid_out).collect()),
    ];
    let static_trees = compiled.static_render_fns.iter().zip(0..);
    sections.extend(static_trees.map(|(code, index)| (format!("_m({index})"), laid_out(code))));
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
