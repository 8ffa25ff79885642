//! oxc looks for octal escapes only in a string whose value and text differ in length. Its spelling of a lone
//! surrogate is longer than `\ud800`, which can make the two equal.

use oxc_ast::AstKind;
use oxc_ast::ast::Program;
use oxc_span::Span;

use crate::walk::hand_down;

/// The first string in strict code that has both a lone surrogate and an octal escape.
pub fn missed_octal_escape(program: &Program) -> Option<Span> {
    if !program.source_text.contains("\\u") {
        return None;
    }
    let mut found = None;
    hand_down(program, program.source_type.is_module(), |node, _, is_strict| match node {
        AstKind::Function(it) => is_strict || it.has_use_strict_directive(),
        AstKind::ArrowFunctionExpression(it) => is_strict || it.has_use_strict_directive(),
        AstKind::Class(_) => true,
        AstKind::StringLiteral(it) if is_strict && it.lone_surrogates => {
            found = found.or(has_octal_escape(&program.source_text[it.span]).then_some(it.span));
            is_strict
        }
        _ => is_strict,
    });
    found
}

fn has_octal_escape(text: &str) -> bool {
    let is_octal =
        |escape: &str| matches!(escape.as_bytes(), [b'1'..=b'9', ..] | [b'0', b'0'..=b'9', ..]);
    text.replace("\\\\", " ").split('\\').skip(1).any(is_octal)
}
