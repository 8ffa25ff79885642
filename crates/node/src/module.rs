//! What `compileTemplate` is made from.

use napi::bindgen_prelude::Either;
use napi::{Env, JsString, Result};
use napi_derive::napi;
use serde_json::json;
use vuepeg::{AssetUrls, Module, ModuleForm, ModuleOptions, Source};

use crate::convert::{compiler_options, js_string, options, text};

/// Returns the code if there is nothing else. Otherwise: the code, the map, and the diagnostics as JSON.
#[napi(catch_unwind)]
pub fn compile_module<'env>(
    env: &'env Env,
    template: JsString,
    encoded: Option<String>,
    ssr: bool,
    encoded_module: Option<String>,
) -> Result<Either<JsString<'env>, Vec<Option<String>>>> {
    let mut module: ModuleOptions = options(env, encoded_module)?;
    module.form = ModuleForm::Declarations;
    Ok(
        match vuepeg::compile_module(
            Source::Template(&text(template)?),
            &compiler_options(env, encoded, ssr)?,
            &module,
        ) {
            Module { code: Some(code), map: None, errors, tips, .. }
                if errors.is_empty() && tips.is_empty() =>
            {
                Either::A(js_string(env, &code)?)
            }
            Module { code, map, errors, tips, .. } => Either::B(vec![
                code,
                map,
                Some(json!({ "errors": errors, "tips": tips }).to_string()),
            ]),
        },
    )
}

/// For code from another compiler. Returns the declarations, or in a list the reason why there are none.
#[napi(catch_unwind)]
pub fn declarations_of(
    env: &Env,
    bodies: Vec<String>,
    encoded: Option<String>,
    encoded_module: Option<String>,
) -> Result<Either<String, Vec<String>>> {
    let made =
        vuepeg::declarations_of(&bodies, &options(env, encoded)?, &options(env, encoded_module)?);
    Ok(made.map_or_else(|reason| Either::B(vec![reason]), Either::A))
}

/// For another compiler's tree: the code to put in place of an attribute's, if it may name assets.
#[napi(catch_unwind)]
pub fn asset_code(
    env: &Env,
    tag: String,
    name: String,
    code: String,
    encoded: String,
) -> Result<Option<String>> {
    Ok(options::<AssetUrls>(env, Some(encoded))?.rewritten(&tag, &name, &code))
}

#[napi(catch_unwind)]
pub fn is_es5(code: JsString) -> Result<bool> {
    Ok(vuepeg_js::is_es5(&text(code)?))
}
