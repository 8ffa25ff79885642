//! Lowers newer syntax with oxc: for bundlers that parse only ES2019, such as webpack 4, and on the way to ES5.

use std::path::Path;

use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_ast::ast::{Program, RegExpFlags};
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::{GetSpan, SourceType, Span};
use oxc_transformer::{TransformOptions, Transformer};
use vuepeg_js_parser::{Limit, each_node, parse, with_room};

use crate::edit::{Edited, Origin};

/// Lowering nests the code deeper, and the transformer's frames are bigger than the parser's.
const STACK_WEIGHT: usize = 8;

/// `module` must be valid. `None` if it has nothing to lower.
pub fn lower_to_es2019(
    module: &str,
    typescript: bool,
    with_origins: bool,
) -> Result<Option<Edited>, Limit> {
    let source_type = SourceType::mjs().with_typescript(typescript);
    let mut is_newer = false;
    parse(module, source_type, |parsed| {
        each_node(&parsed.program, &mut |node, _| is_newer |= is_newer_than_es2019(node))
    })?;
    is_newer.then(|| transform(module, source_type, &to_es2019(), with_origins)).transpose()
}

/// oxc's share of the way to ES5. The spread in an object is not part of it, since that needs a helper.
pub fn lower_to_es2015(
    module: &str,
    exponentiation: bool,
    with_origins: bool,
) -> Result<Edited, Limit> {
    let mut options = to_es2019();
    options.env.es2016.exponentiation_operator = exponentiation;
    options.env.es2019.optional_catch_binding = true;
    options.env.regexp.dot_all_flag = true;
    options.env.regexp.look_behind_assertions = true;
    options.env.regexp.named_capture_groups = true;
    transform(module, SourceType::mjs(), &options, with_origins)
}

/// All of the module is printed anew. Finding the origins, which are those of its names, takes a second parse.
fn transform(
    module: &str,
    source_type: SourceType,
    options: &TransformOptions,
    with_origins: bool,
) -> Result<Edited, Limit> {
    with_room(STACK_WEIGHT, module, source_type, || {
        let arena = Allocator::default();
        let mut program = parse_valid(&arena, module, source_type);
        let scoping = SemanticBuilder::new().build(&program).semantic.into_scoping();
        let transformer = Transformer::new(&arena, Path::new(""), options);
        let errors = transformer.build_with_scoping(scoping, &mut program).diagnostics;
        debug_assert!(errors.is_empty(), "{errors:?}");
        // Tools search the text for `_c('tag'`.
        let options = CodegenOptions { single_quote: true, ..CodegenOptions::default() };
        let code = Codegen::new().with_options(options).build(&program).code;
        if !with_origins {
            return Edited { code, origins: Vec::new() };
        }

        // The transformed tree has the old spans, and the same tree parsed from its text has the new ones.
        let printed = parse_valid(&arena, &code, source_type);
        let (new, old) = (name_spans(&printed), name_spans(&program));
        debug_assert_eq!(new.len(), old.len(), "printing keeps every name");
        let names = new.into_iter().zip(old).filter(|(_, old)| !old.is_empty());
        let origins = names.map(|(new, old)| Origin { new: new.start, old: old.start..old.start });
        Edited { origins: origins.collect(), code }
    })
}

fn parse_valid<'a>(arena: &'a Allocator, code: &'a str, source_type: SourceType) -> Program<'a> {
    let parsed = Parser::new(arena, code, source_type).parse();
    debug_assert!(parsed.diagnostics.is_empty(), "{:?}", parsed.diagnostics);
    parsed.program
}

/// Only what needs no run-time helper, which leaves out class fields. Printing drops the `_` from numbers.
fn to_es2019() -> TransformOptions {
    let mut options = TransformOptions::default();
    options.env.es2020.optional_chaining = true;
    options.env.es2020.nullish_coalescing_operator = true;
    options.env.es2021.logical_assignment_operators = true;
    options.env.regexp.match_indices = true;
    options.env.regexp.set_notation = true;
    options
}

/// Whether [`lower_to_es2019`] has work in the node itself.
fn is_newer_than_es2019(node: AstKind) -> bool {
    match node {
        AstKind::ChainExpression(_) => true,
        AstKind::LogicalExpression(it) => it.operator.is_coalesce(),
        AstKind::AssignmentExpression(it) => it.operator.is_logical(),
        AstKind::NumericLiteral(it) => it.raw.is_some_and(|raw| raw.contains('_')),
        AstKind::RegExpLiteral(it) => it.regex.flags.intersects(RegExpFlags::D | RegExpFlags::V),
        _ => false,
    }
}

/// The same for [`lower_to_es2015`]. It makes a `new RegExp` of a literal, which an old browser can at least load.
pub(crate) fn is_newer_than_es2015(node: AstKind, exponentiation: bool) -> bool {
    match node {
        _ if is_newer_than_es2019(node) => true,
        AstKind::BinaryExpression(it) => exponentiation && it.operator.as_str() == "**",
        AstKind::AssignmentExpression(it) => exponentiation && it.operator.as_str() == "**=",
        AstKind::CatchClause(it) => it.param.is_none(),
        // Named groups and look-behinds start with `(?<`.
        AstKind::RegExpLiteral(it) => {
            it.regex.flags.contains(RegExpFlags::S) || it.regex.pattern.text.contains("(?<")
        }
        _ => false,
    }
}

fn name_spans(program: &Program) -> Vec<Span> {
    use AstKind::{BindingIdentifier, IdentifierName, IdentifierReference};
    let mut spans = Vec::new();
    each_node(program, &mut |node, _| {
        if let IdentifierReference(_) | IdentifierName(_) | BindingIdentifier(_) = node {
            spans.push(node.span());
        }
    });
    spans
}
