//! `compile`, and its tree.

use serde_json::json;
use vuepeg::Source;
use vuepeg_base::Code;

use crate::request::{Reply, Request, WrongOption};

/// Gives `render` if there is nothing else. Otherwise: the diagnostics as JSON (empty, if there are none), `render`,
/// and the static trees.
pub fn compile(request: &Request) -> Result<Reply, WrongOption> {
    let compiled = vuepeg::compile(Source::Template(request.text), &request.options()?);
    let diagnostics = match (&*compiled.errors, &*compiled.tips) {
        ([], []) => String::new(),
        (errors, tips) => json!({ "errors": errors, "tips": tips }).to_string(),
    };
    let render = compiled.render.unwrap_or_default();
    if diagnostics.is_empty() && compiled.static_render_fns.is_empty() {
        return Ok(Reply::Text(render));
    }
    Ok(Reply::List([diagnostics, render].into_iter().chain(compiled.static_render_fns).collect()))
}

pub fn refusal_codes(_: &Request) -> Result<Reply, WrongOption> {
    let refusals = Code::ALL.iter().filter(|code| code.is_refusal());
    Ok(Reply::List(refusals.map(|code| code.name().into()).collect()))
}

pub fn ast(request: &Request) -> Result<Reply, WrongOption> {
    Ok(Reply::Text(vuepeg::ast(Source::Template(request.text), &request.options()?).text))
}
