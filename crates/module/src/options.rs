use std::collections::BTreeMap;

use serde::Deserialize;
use vuepeg_rewrite::Es5Options;

/// Start from [`ModuleOptions::default`] and set fields, or deserialize them under camel-case names.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct ModuleOptions {
    /// How much of a module to write.
    pub form: ModuleForm,
    /// Asks for a source map, and gives the name that it calls the source by.
    pub source_map: Option<String>,
    /// For `<template functional>`: the functions take `_c` and the render context.
    /// A `Source::Component` says so itself.
    pub functional: bool,
    /// Accepts TypeScript in expressions, and leaves it in the code.
    pub typescript: bool,
    /// Rewrites `?.`, `??` and other syntax newer than ES2019, which webpack 4 can't parse.
    pub lower_syntax: bool,
    /// For the npm package, which has Bublé to finish the work: rewrites all that is newer than ES5.
    #[doc(hidden)]
    pub es5: Option<Es5Options>,
    /// Turns the URLs of assets into `require` calls.
    pub asset_urls: Option<AssetUrls>,
}

impl ModuleOptions {
    pub(crate) fn lowers(&self) -> bool {
        self.lower_syntax || self.es5.is_some()
    }
}

/// How much of a module is written.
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

/// Which URLs become `require` calls.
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
