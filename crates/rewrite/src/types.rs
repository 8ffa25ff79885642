//! Takes TypeScript out of generated code. Blanks take its place, so that every offset stays.

use oxc_ast::AstKind;
use oxc_span::{GetSpan, SourceType, Span};
use vuepeg_js_parser::{BODY_END, BODY_START, hand_down, parse};

/// `body` is that of a function. What has no form in JavaScript, such as an `enum`, stays. So does all of a body that
/// can't be parsed, and removing its `with` then reports why.
pub fn blank_out_types(body: &mut String) {
    let text = [BODY_START, body, BODY_END].concat();
    let mut bytes = text.clone().into_bytes();
    let is_blanked = parse(&text, SourceType::script().with_typescript(true), |parsed| {
        // What lies in a blanked type needs no second look, which keeps the time linear.
        hand_down(&parsed.program, Span::empty(0), |node, _, blanked| {
            let Some(types) = types_of(node).filter(|&it| !blanked.contains_inclusive(it)) else {
                return blanked;
            };
            bytes[types.start as usize..types.end as usize].fill(b' ');
            types
        });
        parsed.diagnostics.is_empty()
    });
    if is_blanked == Ok(true) {
        *body =
            String::from_utf8_lossy(&bytes[BODY_START.len()..text.len() - BODY_END.len()]).into();
    }
}

fn types_of(node: AstKind) -> Option<Span> {
    let after = |inner: Span| Some(Span::new(inner.end, node.span().end));
    match node {
        AstKind::TSAsExpression(it) => after(it.expression.span()),
        AstKind::TSSatisfiesExpression(it) => after(it.expression.span()),
        AstKind::TSNonNullExpression(it) => after(it.expression.span()),
        AstKind::TSTypeAssertion(it) => Some(Span::new(it.span.start, it.expression.span().start)),
        AstKind::FormalParameter(it) if it.optional => after(it.pattern.span()),
        AstKind::TSTypeAnnotation(_)
        | AstKind::TSTypeParameterDeclaration(_)
        | AstKind::TSTypeParameterInstantiation(_) => Some(node.span()),
        _ => None,
    }
}
