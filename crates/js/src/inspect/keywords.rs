//! Where a piece has a keyword that its author took for something else.

use std::ops::Range;

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_semantic::{AstNodes, NodeId, Semantic};
use oxc_span::GetSpan;
use oxc_syntax::keyword::is_reserved_keyword;
use vuepeg_base::Role;

use super::inspector::{Inspector, Offset};
use crate::parse::parse_nodes;
use crate::piece::in_statement;

/// A `this` that is not that of a function inside the piece.
pub struct This {
    pub range: Range<usize>,
    /// The `name` of `this.name`.
    pub member: Option<Range<usize>>,
    /// Whether the member could stand alone: it is no keyword, and the piece has no variable of its name.
    pub can_go: bool,
    /// The whole piece is a `function`, and this is its `this`.
    pub is_in_function: bool,
}

impl Inspector {
    /// But for that of `save.bind(this)`, which does no harm: Vue has bound the method already.
    pub fn each_this(self, text: &str, role: Role) -> Vec<This> {
        self.find(text, role, |id, semantic, offset| {
            let nodes = semantic.nodes();
            let AstKind::ThisExpression(this) = nodes.kind(id) else { return None };
            let is_own = |it: &AstKind| matches!(it, AstKind::Function(_) | AstKind::Class(_));
            let owner = nodes.ancestor_kinds(id).find(is_own).filter(|it| offset.holds(it.span()));
            if owner.is_some_and(|it| offset.range(it.span()).len() < text.trim().len())
                || is_receiver(id, nodes)
            {
                return None;
            }
            let member = match nodes.parent_kind(id) {
                AstKind::StaticMemberExpression(it) => Some(&it.property),
                _ => None,
            };
            let can_go = member.is_some_and(|IdentifierName { name, .. }| {
                let declared =
                    semantic.scoping().find_binding(nodes.get_node(id).scope_id(), *name);
                !is_reserved_keyword(name)
                    && !declared.is_some_and(|it| offset.holds(semantic.scoping().symbol_span(it)))
            });
            let (range, member) = (offset.range(this.span), member.map(|it| offset.range(it.span)));
            Some(This { range, member, can_go, is_in_function: owner.is_some() })
        })
    }

    /// The operators that look like a call of a method, as in `delete(id)`.
    pub fn called_operators(self, text: &str, role: Role) -> Vec<Range<usize>> {
        self.find(text, role, |id, semantic, offset| {
            let AstKind::UnaryExpression(it) = semantic.nodes().kind(id) else { return None };
            let Expression::ParenthesizedExpression(argument) = &it.argument else { return None };
            let is_discarded =
                matches!(semantic.nodes().parent_kind(id), AstKind::ExpressionStatement(_));
            let is_mistaken = match (it.operator, &argument.expression) {
                (UnaryOperator::Delete, _) => true,
                (UnaryOperator::Typeof, _) => is_discarded,
                // `void(0)` and `void(save())` are idioms.
                (UnaryOperator::Void, value) => {
                    is_discarded
                        && (value.is_identifier_reference()
                            || value.is_member_expression()
                            || value.is_string_literal())
                }
                _ => false,
            };
            let start = offset.range(it.span).start;
            is_mistaken.then(|| start..start + it.operator.as_str().len())
        })
    }

    /// Asks `pick` about each node of the piece.
    fn find<T>(
        self,
        text: &str,
        role: Role,
        pick: impl Fn(NodeId, &Semantic, Offset) -> Option<T>,
    ) -> Vec<T> {
        let (statement, offset) = in_statement(text, role);
        let mut found = Vec::new();
        parse_nodes(&statement, self.typescript, &mut |semantic| {
            let nodes = semantic.nodes().iter();
            found.extend(nodes.filter_map(|node| pick(node.id(), semantic, Offset(offset))))
        });
        found
    }
}

fn is_receiver(this: NodeId, nodes: &AstNodes) -> bool {
    matches!(nodes.parent_kind(this), AstKind::CallExpression(call)
        if matches!(call.callee_name(), Some("bind" | "call" | "apply"))
            && call.arguments.first().is_some_and(|first| first.span() == nodes.kind(this).span()))
}
