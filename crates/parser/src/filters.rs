//! `value | filter | filter(argument)`

use vuepeg_ast::{Expr, ExprKind, Filter, Pipeline, Span, Tree, ecma, has_lone_pipe};
use vuepeg_grammar::{Rule, scan};

/// The trimmed expression, with its filters turned into calls.
#[inline(always)]
pub fn with_filters<'a>(tree: &Tree<'a>, code: &'a str, fallback: Span) -> Expr<'a> {
    // Most pipes are `||`, and need no call to the grammar.
    if tree.rarities.lone_pipe
        && has_lone_pipe(code)
        && let pipes @ [_, ..] = &*outer_pipes(code)
    {
        return pipeline(tree, code, pipes, fallback);
    }
    tree.expression(ecma::trim(code), fallback)
}

fn outer_pipes(code: &str) -> Vec<usize> {
    let (mut parens, mut brackets, mut braces) = (0, 0, 0);
    let mut pipes = Vec::new();
    for found in scan(Rule::filter_chain, code) {
        match found.rule {
            Rule::open_paren => parens += 1,
            Rule::close_paren => parens -= 1,
            Rule::open_bracket => brackets += 1,
            Rule::close_bracket => brackets -= 1,
            Rule::open_brace => braces += 1,
            Rule::close_brace => braces -= 1,
            Rule::pipe if (parens, brackets, braces) == (0, 0, 0) => pipes.push(found.start),
            _ => {}
        }
    }
    pipes
}

fn pipeline<'a>(tree: &Tree<'a>, code: &'a str, pipes: &[usize], fallback: Span) -> Expr<'a> {
    let input = tree.expression(ecma::trim(&code[..pipes[0]]), fallback);
    let filters = tree.arena.alloc_slice_fill_with(pipes.len(), |position| {
        let end = pipes.get(position + 1).copied().unwrap_or(code.len());
        filter(tree.expression(ecma::trim(&code[pipes[position] + 1..end]), fallback))
    });
    let mut calls = Vec::new();
    filters.iter().rev().for_each(|filter| calls.extend(["_f(\"", filter.name, "\")("]));
    calls.push(input.code);
    for filter in &*filters {
        calls.extend(filter.arguments.map_or(["", ")"], |arguments| [",", arguments]));
    }
    Expr {
        code: tree.concat(&calls),
        span: tree.expression(ecma::trim(code), fallback).span,
        kind: ExprKind::Filtered(tree.arena.alloc(Pipeline { input, filters })),
    }
}

fn filter(written: Expr) -> Filter {
    let mut parts = scan(Rule::filter, written.code).map(|part| part.text(written.code));
    let name = parts.next().unwrap_or_default();
    Filter {
        name,
        arguments: parts.next().filter(|&arguments| arguments != ")"),
        span: written.span,
    }
}
