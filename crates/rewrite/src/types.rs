//! Takes TypeScript out of generated code. Blanks take its place, so that every offset stays.

use oxc_ast::AstKind;
use oxc_span::{GetSpan, Span};
use vuepeg_js_parser::{BODY_END, BODY_START, parse_nodes};

/// `body` is that of a function, and valid TypeScript. What has no form in JavaScript, such as an `enum`, stays.
pub fn blank_out_types(body: &mut String) {
    let text = [BODY_START, body, BODY_END].concat();
    parse_nodes(&text, true, &mut |semantic| {
        let (mut bytes, mut blanked_to) = (text.clone().into_bytes(), 0);
        for node in semantic.nodes().iter() {
            // What lies in a blanked type needs no second look.
            let is_inside =
                node.span().end <= blanked_to && bytes[node.span().start as usize] == b' ';
            if let Some(types) = types_of(node.kind()).filter(|_| !is_inside) {
                bytes[types.start as usize..types.end as usize].fill(b' ');
                blanked_to = types.end;
            }
        }
        *body =
            String::from_utf8_lossy(&bytes[BODY_START.len()..text.len() - BODY_END.len()]).into();
    });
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
