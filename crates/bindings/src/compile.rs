//! `compile`, its tree, and the names in it.

use serde_json::json;
use vuepeg::{Diagnostic, Source, Syntax};

use crate::request::{Reply, Request, WrongOption};

/// Gives `render` if there is nothing else. Otherwise: the diagnostics as JSON (empty, if there are none), `render`,
/// and the static trees.
pub fn compile(request: &Request) -> Result<Reply, WrongOption> {
    let compiled = vuepeg::compile(Source::Template(request.text), &request.options()?);
    let diagnostics = match (&*compiled.errors, &*compiled.tips) {
        ([], []) => String::new(),
        (errors, tips) => diagnostics_json(errors, tips),
    };
    let render = compiled.render.unwrap_or_default();
    if diagnostics.is_empty() && compiled.static_render_fns.is_empty() {
        return Ok(Reply::Text(render));
    }
    Ok(Reply::List([diagnostics, render].into_iter().chain(compiled.static_render_fns).collect()))
}

pub fn diagnostics_json(errors: &[Diagnostic], tips: &[Diagnostic]) -> String {
    let stops_every_build = errors.iter().any(|it| it.stops_every_build);
    json!({ "errors": errors, "tips": tips, "stopsEveryBuild": stops_every_build }).to_string()
}

pub fn ast(request: &Request) -> Result<Reply, WrongOption> {
    Ok(Reply::Text(vuepeg::ast(Source::Template(request.text), &request.options()?).text))
}

/// Reads the template with every syntax switch, since a script is compiled before the template's options are known.
pub fn names_used(request: &Request) -> Result<Reply, WrongOption> {
    let mut options = request.options()?;
    options.syntax = Syntax::all().collect();
    Ok(Reply::json(&vuepeg::names_used(request.text, &options)))
}
