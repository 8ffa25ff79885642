//! What `compileTemplate` is made from.

use vuepeg::{AssetUrls, Module, ModuleForm, ModuleOptions, Source};

use crate::compile::diagnostics_json;
use crate::request::{Reply, Request, WrongOption, read};

/// Takes the module's options as `details`. Gives the code if there is nothing else. Otherwise: the code and the map,
/// each empty if there is none, and as JSON the diagnostics and the byte ranges of the code that need Bublé.
pub fn compile_module(request: &Request) -> Result<Reply, WrongOption> {
    let mut module: ModuleOptions = request.details()?;
    module.form = ModuleForm::Declarations;
    let made = vuepeg::compile_module(Source::Template(request.text), &request.options()?, &module);
    let Module { code, map, errors, tips, for_buble, .. } = made;
    let is_only_code =
        map.is_none() && errors.is_empty() && tips.is_empty() && for_buble.is_empty();
    Ok(match code {
        Some(code) if is_only_code => Reply::Text(code),
        _ => Reply::List(vec![
            code.unwrap_or_default(),
            map.unwrap_or_default(),
            diagnostics_json(&errors, &tips),
            serde_json::json!(for_buble).to_string(),
        ]),
    })
}

/// For another compiler's functions, whose bodies the text lists as JSON. Gives the declarations, or in a list the
/// reason why there are none.
pub fn declarations_of(request: &Request) -> Result<Reply, WrongOption> {
    if request.is_too_deep {
        return Ok(Reply::List(vec!["it nests too deeply for WebAssembly's stack".into()]));
    }
    let bodies: Vec<String> = read(Some(request.text))?;
    let made = vuepeg::declarations_of(&bodies, &request.options()?, &request.details()?);
    Ok(made.map_or_else(|reason| Reply::List(vec![reason]), Reply::Text))
}

/// For another compiler's tree. The text lists a tag, an attribute's name and its code as JSON. Gives the code to put
/// in its place, if it may name assets.
pub fn asset_code(request: &Request) -> Result<Reply, WrongOption> {
    let (tag, name, code): (String, String, String) = read(Some(request.text))?;
    Ok(Reply::json(&request.details::<AssetUrls>()?.rewritten(&tag, &name, &code)))
}
