//! A fast Vue 2 template compiler. Its code equals that of Vue 2.7.16's compiler, byte for byte.
//!
//! ```
//! use vuepeg::{Options, Source};
//!
//! let compiled = vuepeg::compile(Source::Template("<p>{{ greeting }}</p>"), &Options::default());
//! assert_eq!(compiled.render.unwrap(), "with(this){return _c('p',[_v(_s(greeting))])}");
//! assert!(compiled.errors.is_empty());
//! ```
//!
//! No function here fails or panics on a bad template: the result lists what is wrong.

mod diagnostic;
/// For the command line. It may change in any release.
#[doc(hidden)]
pub mod explain;
mod hooks;
mod input;
mod javascript;
mod module;
mod options;
mod pipeline;
mod positions;
mod views;

use serde::Serialize;

pub use diagnostic::Diagnostic;
#[doc(hidden)]
pub use hooks::with_hooks;
pub use input::{MAX_INPUT_BYTES, Source};
#[doc(hidden)]
pub use module::declarations_of;
pub use module::{AssetUrls, Module, ModuleForm, ModuleOptions, compile_module};
pub use options::{Bindings, Optimize, Options, Target, Whitespace};
pub use vuepeg_parser::Syntax;

/// Render functions, as the bodies of functions without parameters.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Compiled {
    /// `None` for a component that has no inline HTML template.
    pub render: Option<String>,
    pub static_render_fns: Vec<String>,
    /// Without errors, the code is valid JavaScript. With them, it is what could be recovered.
    pub errors: Vec<Diagnostic>,
    pub tips: Vec<Diagnostic>,
}

/// What [`check`] finds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub errors: Vec<Diagnostic>,
    pub tips: Vec<Diagnostic>,
    /// Where the code is valid, but does not do what the template says.
    pub warnings: Vec<Diagnostic>,
}

/// A template's tree, written out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ast {
    pub text: String,
    pub errors: Vec<Diagnostic>,
    pub tips: Vec<Diagnostic>,
}

/// Compiles a template to render functions.
///
/// ```
/// use vuepeg::{Options, Source, Whitespace};
///
/// let mut options = Options::default();
/// options.whitespace = Some(Whitespace::Condense);
/// let file = "<template>\n  <p>\n    <b>a</b>\n    <i>b</i>\n  </p>\n</template>";
/// let compiled = vuepeg::compile(Source::Component(file), &options);
/// assert_eq!(compiled.render.unwrap(), "with(this){return _m(0)}");
/// assert_eq!(compiled.static_render_fns.len(), 1);
/// ```
pub fn compile(source: Source, options: &Options) -> Compiled {
    let (code, Report { errors, tips, .. }) = pipeline::run(source, options, |compilation| {
        let generated = &mut compilation.generated;
        let static_render_fns = generated.static_render_fns.drain(..).map(|script| script.text);
        (std::mem::take(&mut generated.render.text), static_render_fns.collect())
    });
    let (render, static_render_fns) = code.unzip();
    Compiled { render, static_render_fns: static_render_fns.unwrap_or_default(), errors, tips }
}

/// Finds the errors and tips that [`compile`] does, and warnings too.
///
/// ```
/// use vuepeg::{Options, Source};
///
/// let report = vuepeg::check(Source::Template("<p>\n  <b v-else></b>\n</p>"), &Options::default());
/// let error = &report.errors[0];
/// assert_eq!((error.code, error.line, error.column), ("stray-else", 2, 6));
/// ```
pub fn check(source: Source, options: &Options) -> Report {
    pipeline::run(source, options, pipeline::lint).1
}

/// The tree as JSON, with the fields of Vue's own AST except `parent`. Without a root it is `null`.
///
/// ```
/// use vuepeg::{Options, Source};
///
/// let ast = vuepeg::ast(Source::Template("<br>"), &Options::default());
/// assert!(ast.text.starts_with(r#"{"type":1,"tag":"br","#));
/// ```
pub fn ast(source: Source, options: &Options) -> Ast {
    let (json, Report { errors, tips, .. }) = pipeline::run(source, options, |it| views::json(it));
    Ast { text: json.unwrap_or_else(|| "null".into()), errors, tips }
}

/// The tree for people, a line for each node, with its static marks. The layout may change.
pub fn outline(source: Source, options: &Options) -> Ast {
    let (outline, Report { errors, tips, .. }) =
        pipeline::run(source, options, |it| views::outline(it));
    Ast { text: outline.unwrap_or_default(), errors, tips }
}
