//! Parses a script, and has each node read once.

use oxc_ast::AstKind;
use oxc_ast::ast::{ExportAllDeclaration, ExportFromDeclaration, ImportDeclaration};
use oxc_parser::ParserReturn;
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;
use vuepeg_js_parser::parse;

use super::summarizer::Summarizer;
use super::summary::Summary;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    JavaScript,
    TypeScript,
}

impl Dialect {
    /// From a file's extension, or the `lang` of a block.
    pub fn of(language: &str) -> Option<Self> {
        match &*language.to_ascii_lowercase() {
            "" | "js" | "jsx" | "mjs" | "cjs" | "babel" | "javascript" => Some(Self::JavaScript),
            "ts" | "tsx" | "mts" | "cts" | "typescript" => Some(Self::TypeScript),
            _ => None,
        }
    }
}

/// `None` if the script has a syntax error, or is past a limit.
pub fn summarize(script: &str, dialect: Dialect) -> Option<Summary> {
    let source_type = SourceType::mjs().with_typescript(dialect == Dialect::TypeScript);
    // Any script may hold JSX, whatever its `lang`. Few do, and it takes a wider bound on the stack.
    let with_jsx = || parse(script, source_type.with_jsx(true), read).ok()?;
    let has_tag = || script.contains("</") || script.contains("/>");
    parse(script, source_type, read).ok().flatten().or_else(|| has_tag().then(with_jsx)?)
}

fn read<'a>(parsed: &'a ParserReturn<'a>) -> Option<Summary> {
    if parsed.diagnostics.errors().next().is_some() {
        return None;
    }
    let semantic = SemanticBuilder::new().with_build_nodes(true).build(&parsed.program).semantic;
    let mut summarizer = Summarizer::new(&semantic);
    // Code may use what is declared below it, so declarations go first.
    for node in semantic.nodes().iter() {
        summarizer.declaration(node);
    }
    for node in semantic.nodes().iter() {
        match node.kind() {
            AstKind::AssignmentExpression(it) => summarizer.assignment(node.id(), it),
            AstKind::CallExpression(it) => summarizer.call(node.id(), it),
            AstKind::StaticMemberExpression(it) => summarizer.member_use(node.id(), it),
            AstKind::SpreadElement(it) => summarizer.spread(it),
            AstKind::ImportDeclaration(ImportDeclaration { source, .. })
            | AstKind::ExportFromDeclaration(ExportFromDeclaration { source, .. })
            | AstKind::ExportAllDeclaration(ExportAllDeclaration { source, .. }) => {
                summarizer.summary.imports.push(source.value.as_str().into())
            }
            AstKind::NewExpression(it) => summarizer.construction(it),
            AstKind::ObjectProperty(it) => summarizer.option(it),
            _ => {}
        }
    }
    summarizer.top_level(&parsed.program);
    Some(summarizer.summary)
}
