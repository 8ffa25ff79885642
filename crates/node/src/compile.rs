//! `compile`, its tree, and `check`.

use napi::{Either, Env, JsString, Result};
use napi_derive::napi;
use serde_json::json;
use vuepeg::Source;
use vuepeg_base::Code;

use crate::convert::{compiler_options, js_string, json, text};

/// Returns `render` if there is nothing else. Otherwise: the diagnostics as JSON (empty, if there are none), `render`,
/// and the static trees.
#[napi(catch_unwind)]
pub fn compile<'env>(
    env: &'env Env,
    template: JsString,
    encoded: Option<String>,
    ssr: bool,
) -> Result<Either<JsString<'env>, Vec<String>>> {
    let compiled =
        vuepeg::compile(Source::Template(&text(template)?), &compiler_options(env, encoded, ssr)?);
    let diagnostics = match (&*compiled.errors, &*compiled.tips) {
        ([], []) => String::new(),
        (errors, tips) => json!({ "errors": errors, "tips": tips }).to_string(),
    };
    let render = compiled.render.unwrap_or_default();
    if diagnostics.is_empty() && compiled.static_render_fns.is_empty() {
        return Ok(Either::A(js_string(env, &render)?));
    }
    Ok(Either::B([diagnostics, render].into_iter().chain(compiled.static_render_fns).collect()))
}

#[napi(catch_unwind)]
pub fn refusal_codes() -> Vec<&'static str> {
    Code::ALL.iter().filter(|code| code.is_refusal()).map(|code| code.name()).collect()
}

#[napi(catch_unwind)]
pub fn ast(env: &Env, template: JsString, encoded: Option<String>, ssr: bool) -> Result<String> {
    Ok(vuepeg::ast(Source::Template(&text(template)?), &compiler_options(env, encoded, ssr)?).text)
}

#[napi(catch_unwind)]
pub fn check(
    env: &Env,
    source: JsString,
    encoded: Option<String>,
    ssr: bool,
    is_component: bool,
) -> Result<String> {
    let source = text(source)?;
    let source = if is_component { Source::Component(&source) } else { Source::Template(&source) };
    json(&vuepeg::check(source, &compiler_options(env, encoded, ssr)?))
}
