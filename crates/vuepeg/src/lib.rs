//! A fast Vue 2 template compiler. Its code equals that of Vue 2.7.16's compiler, byte for byte, wherever that is right.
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
#![warn(missing_docs)]

/// For the command line and the npm package. It may change in any release.
#[doc(hidden)]
pub mod checking;
mod diagnostic;
/// For the command line. It may change in any release.
#[doc(hidden)]
pub mod explain;
mod input;
/// For the playground. It may change in any release.
#[doc(hidden)]
pub mod inspect;
mod module;
mod names;
mod options;
mod outline;
mod pipeline;
pub mod tree;

use serde::Serialize;

pub use diagnostic::{Diagnostic, Report, Rewrite};
pub use input::{MAX_INPUT_BYTES, Source};
#[doc(hidden)]
pub use module::declarations_of;
pub use module::{Module, compile_module};
#[doc(hidden)]
pub use names::names_used;
pub use options::{Bindings, Optimize, Options, Target, Whitespace};
#[doc(hidden)]
pub use vuepeg_compat::{Channel, with_hooks};
pub use vuepeg_module::{AssetUrls, ModuleForm, ModuleOptions};
pub use vuepeg_parser::Syntax;

/// Render functions, as the bodies of functions without parameters.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Compiled {
    /// `None` for a component that has no inline HTML template.
    pub render: Option<String>,
    /// One for each tree that never changes. The render function calls them by their index.
    pub static_render_fns: Vec<String>,
    /// Without errors, the code is valid JavaScript. With them, it is what could be recovered.
    pub errors: Vec<Diagnostic>,
    /// Advice that Vue's compiler gives too.
    pub tips: Vec<Diagnostic>,
}

/// A template's tree, written out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ast {
    /// JSON from [`ast`], or lines for people from [`outline`].
    pub text: String,
    /// As from [`compile`]. With them, the tree is what could be recovered.
    pub errors: Vec<Diagnostic>,
    /// Advice that Vue's compiler gives too.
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
        compilation.remove_types();
        let generated = &mut compilation.generated;
        let static_render_fns = generated.static_render_fns.drain(..).map(|script| script.text);
        (std::mem::take(&mut generated.render.text), static_render_fns.collect())
    });
    let (render, static_render_fns) = code.unzip();
    Compiled { render, static_render_fns: static_render_fns.unwrap_or_default(), errors, tips }
}

/// Finds the errors and tips that [`compile`] does, warnings, and what is corrected. It reads no other file, so it
/// can't tell which names a component lacks.
///
/// ```
/// use vuepeg::{Options, Source};
///
/// let report = vuepeg::check(Source::Template("<p>\n  <b v-else></b>\n</p>"), &Options::default());
/// let error = &report.errors[0];
/// assert_eq!((error.code, error.line, error.column), ("stray-else", 2, 6));
/// ```
pub fn check(source: Source, options: &Options) -> Report {
    checking::check(source, options, None, None).0
}

/// Reads a template into a typed tree of what was written. `examples/directives.rs` visits one.
///
/// ```
/// use vuepeg::tree::{Arena, Node};
/// use vuepeg::{Options, Source};
///
/// let arena = Arena::default();
/// let source = Source::Template(r#"<a @click.stop="save"></a>"#);
/// let Node::Element(link) = vuepeg::parse(&arena, source, &Options::default()).nodes[0] else { panic!() };
/// let directive = link.attributes[0].directive.unwrap();
/// assert_eq!((directive.name, directive.modifiers[0].text), ("on", "stop"));
/// ```
pub fn parse<'a>(
    arena: &'a tree::Arena,
    source: Source<'a>,
    options: &Options,
) -> tree::Template<'a> {
    let mut input = input::Input::new(source, options);
    let typescript = options.remove_types || input.has_typescript();
    let range = input.template.as_ref().map_or(0..0, |template| template.range.clone());
    let (file, options) = (input.file, options.for_lowering(typescript).parse);
    let nodes = vuepeg_parser::syntax_tree(file, range, &arena.0, &options, &mut input.diagnostics);
    let Report { errors, tips, warnings, .. } = Report::new(&input, Default::default());
    tree::Template { nodes, errors, tips, warnings, source: file, positions: Default::default() }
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
    let (json, Report { errors, tips, .. }) = pipeline::run(source, options, |it| {
        it.generated.forget_code();
        let pipeline::Compilation { tree, statics, server, generated, .. } = it;
        vuepeg_compat::vue_ast(tree, statics, server, generated, options.output_source_range)
    });
    Ast { text: json.flatten().unwrap_or_else(|| "null".into()), errors, tips }
}

/// The tree for people, a line for each node and each directive, with the static marks. The layout may change.
pub fn outline(source: Source, options: &Options) -> Ast {
    let mut text = String::new();
    let Report { errors, tips, .. } = outline::outline(source, options, &mut |line| {
        let marks = if line.marks.is_empty() { "" } else { &format!("  [{}]", line.marks) };
        text.extend([&"  ".repeat(line.depth), line.text, marks, "\n"]);
    });
    Ast { text, errors, tips }
}
