//! Lowers newer syntax with oxc: for bundlers that parse only ES2019, such as webpack 4, and on the way to ES5.

use std::ops::Range;
use std::path::Path;

use oxc_allocator::Allocator;
use oxc_ast::ast::{
    AssignmentExpression, BindingIdentifier, ChainExpression, IdentifierName, IdentifierReference,
    LogicalExpression, NumericLiteral, Program, RegExpFlags, RegExpLiteral,
};
use oxc_ast_visit::{Visit, walk};
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::{SourceType, Span};
use oxc_transformer::{TransformOptions, Transformer};
use vuepeg_js_parser::{Limit, parse, with_room};

/// Lowering nests the code deeper, and the transformer's frames are bigger than the parser's.
const STACK_WEIGHT: usize = 8;

/// A module after lowering.
#[derive(Debug)]
pub struct Lowered {
    pub code: String,
    /// In the order of `code`.
    pub origins: Vec<Origin>,
}

/// From the offset `new` on, the code is a copy of `old`. If that is empty, it only stands for what started there.
#[derive(Debug)]
pub struct Origin {
    pub new: usize,
    pub old: Range<usize>,
}

/// `module` must be valid. `None` if it has nothing to lower.
pub fn lower_to_es2019(
    module: &str,
    typescript: bool,
    with_origins: bool,
) -> Result<Option<Lowered>, Limit> {
    let source_type = SourceType::mjs().with_typescript(typescript);
    if !parse(module, source_type, |it| has_new_syntax(&it.program))? {
        return Ok(None);
    }
    transform(module, source_type, &to_es2019(), with_origins).map(Some)
}

/// oxc's share of the way to ES5. The spread in an object is not part of it, since that needs a helper.
pub fn lower_to_es2015(
    module: &str,
    exponentiation: bool,
    with_origins: bool,
) -> Result<Lowered, Limit> {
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
) -> Result<Lowered, Limit> {
    with_room(STACK_WEIGHT, module, source_type, || {
        let arena = Allocator::default();
        let mut program = Parser::new(&arena, module, source_type).parse().program;
        let scoping = SemanticBuilder::new().build(&program).semantic.into_scoping();
        Transformer::new(&arena, Path::new(""), options).build_with_scoping(scoping, &mut program);
        // Tools search the text for `_c('tag'`.
        let options = CodegenOptions { single_quote: true, ..CodegenOptions::default() };
        let code = Codegen::new().with_options(options).build(&program).code;
        if !with_origins {
            return Lowered { code, origins: Vec::new() };
        }

        // The transformed tree has the old spans, and the same tree parsed from its text has the new ones.
        let printed = Parser::new(&arena, &code, source_type).parse().program;
        let names = name_spans(&printed).into_iter().zip(name_spans(&program));
        let origins = names.filter(|(_, old)| !old.is_empty()).map(|(new, old)| Origin {
            new: new.start as usize,
            old: old.start as usize..old.start as usize,
        });
        Lowered { origins: origins.collect(), code }
    })
}

fn has_new_syntax(program: &Program) -> bool {
    let mut search = NewSyntax::default();
    search.visit_program(program);
    search.found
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

#[derive(Default)]
struct NewSyntax {
    found: bool,
}

impl<'a> Visit<'a> for NewSyntax {
    fn visit_chain_expression(&mut self, _: &ChainExpression<'a>) {
        self.found = true;
    }

    fn visit_logical_expression(&mut self, it: &LogicalExpression<'a>) {
        self.found |= it.operator.is_coalesce();
        walk::walk_logical_expression(self, it);
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        self.found |= it.operator.is_logical();
        walk::walk_assignment_expression(self, it);
    }

    fn visit_numeric_literal(&mut self, it: &NumericLiteral<'a>) {
        self.found |= it.raw.is_some_and(|raw| raw.contains('_'));
    }

    fn visit_reg_exp_literal(&mut self, it: &RegExpLiteral<'a>) {
        self.found |= it.regex.flags.intersects(RegExpFlags::D | RegExpFlags::V);
    }
}

fn name_spans(program: &Program) -> Vec<Span> {
    struct Names(Vec<Span>);

    impl<'a> Visit<'a> for Names {
        fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
            self.0.push(it.span);
        }

        fn visit_identifier_name(&mut self, it: &IdentifierName<'a>) {
            self.0.push(it.span);
        }

        fn visit_binding_identifier(&mut self, it: &BindingIdentifier<'a>) {
            self.0.push(it.span);
        }
    }

    let mut names = Names(Vec::new());
    names.visit_program(program);
    names.0
}
