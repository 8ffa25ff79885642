//! Render functions as strict code without `with`, for bundlers.

mod assemble;
mod assets;
mod blocks;
mod lowering;
mod mappings;
mod source_map;
mod url;

use std::collections::BTreeMap;

use serde::Deserialize;

pub use assemble::declarations_of;

use crate::{Diagnostic, Options, Report, Source, pipeline};

/// Start from [`ModuleOptions::default`] and set fields, or deserialize them under camel-case names.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct ModuleOptions {
    pub form: ModuleForm,
    /// Asks for a source map, and gives the name that it calls the source by.
    pub source_map: Option<String>,
    /// For `<template functional>`: the functions take `_c` and the render context.
    /// A [`Source::Component`] says so itself.
    pub functional: bool,
    /// Accepts TypeScript in expressions, and leaves it in the code.
    pub typescript: bool,
    /// Rewrites `?.`, `??` and other syntax newer than ES2019, which webpack 4 can't parse.
    pub lower_syntax: bool,
    /// Turns the URLs of assets into `require` calls.
    pub asset_urls: Option<AssetUrls>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ModuleForm {
    /// An ES module that exports `render` and `staticRenderFns`, laid out for reading.
    #[default]
    Exports,
    /// The two as bare `var` declarations, for a tool that writes the rest of the module.
    Declarations,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct AssetUrls {
    /// The attributes that name assets, by tag, or `*` for every tag. A tag that is left out keeps its defaults.
    pub tags: BTreeMap<String, Vec<String>>,
    /// Joins relative URLs to this one, in place of requiring them.
    pub base: Option<String>,
    /// Also requires URLs that don't start with `.`, `~` or `@`.
    pub include_absolute: bool,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Module {
    /// Always valid. `None` for a component that has no inline HTML template, and for errors that leave no such code.
    pub code: Option<String>,
    /// The source map as JSON, if one was asked for and there is code.
    pub map: Option<String>,
    pub errors: Vec<Diagnostic>,
    pub tips: Vec<Diagnostic>,
}

/// Compiles a template to a module.
///
/// ```
/// use vuepeg::{ModuleOptions, Options, Source};
///
/// let source = Source::Template("<p>{{ greeting }}</p>");
/// let code = vuepeg::compile_module(source, &Options::default(), &ModuleOptions::default()).code.unwrap();
/// assert!(code.contains("return _c('p', [_vm._v(_vm._s(_vm.greeting))])"));
/// assert!(code.ends_with("export { render, staticRenderFns }\n"));
/// ```
pub fn compile_module(source: Source, options: &Options, module: &ModuleOptions) -> Module {
    let (made, Report { errors, tips, .. }) =
        pipeline::run_for(source, options, Some(module), |compilation| {
            assemble::module(compilation, module)
        });
    let (code, map) = made.flatten().unzip();
    Module { code, map: map.flatten(), errors, tips }
}
