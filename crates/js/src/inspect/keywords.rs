//! Where a piece has a keyword that its author took for something else.

use std::ops::Range;

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_semantic::{AstNodes, NodeId, Semantic, SemanticBuilder};
use oxc_span::GetSpan;
use oxc_syntax::keyword::is_reserved_keyword;
use vuepeg_base::Role;

use super::inspector::{Inspector, Offset};

/// Common properties and methods of elements.
#[rustfmt::skip]
const DOM_MEMBERS: &[&str] = &[
    "value", "checked", "selected", "disabled", "hidden", "id", "name", "title", "type", "src", "href", "files", "form",
    "style", "className", "classList", "dataset", "innerHTML", "innerText", "textContent", "parentNode", "parentElement",
    "children", "options", "selectedIndex", "width", "height", "scrollTop", "focus", "blur", "select", "click", "remove",
    "submit", "reset", "play", "pause", "closest", "getAttribute", "setAttribute", "onerror", "onload", "muted",
];

/// A `this` that is not that of a function inside the piece.
#[derive(Clone)]
pub struct This {
    pub range: Range<usize>,
    /// The `name` of `this.name`.
    pub member: Option<Range<usize>>,
    /// It is no object of a member, as in `pick(this)`.
    pub is_bare: bool,
    /// The member is one that elements have, so `this` may be meant as in `onclick="…"`.
    pub may_mean_element: bool,
    /// In `save.bind(this)`, and with `call` or `apply`: the range of `save`.
    pub receiver_of: Option<Range<usize>>,
    /// Whether the member could stand alone: it is no keyword, and the piece has no variable of its name.
    pub can_go: bool,
    /// The whole piece is a `function`, and this is its `this`.
    pub is_in_function: bool,
}

impl Inspector {
    pub fn each_this(self, text: &str, role: Role) -> Vec<This> {
        self.find(text, role, |id, semantic, offset| {
            let nodes = semantic.nodes();
            let AstKind::ThisExpression(this) = nodes.kind(id) else { return None };
            let is_own = |it: &AstKind| matches!(it, AstKind::Function(_) | AstKind::Class(_));
            let owner = nodes.ancestor_kinds(id).find(is_own).filter(|it| offset.holds(it.span()));
            if owner.is_some_and(|it| offset.range(it.span()).len() < text.trim().len()) {
                return None;
            }
            // In TypeScript, `(this as any).name` has a member too.
            let is_wrapper = |it: &AstKind| {
                use AstKind::*;
                matches!(it, ParenthesizedExpression(_) | TSAsExpression(_) | TSNonNullExpression(_) | TSTypeAssertion(_))
            };
            let mut around = nodes.ancestor_kinds(id).skip_while(is_wrapper);
            let parent = around.next()?;
            let is_bare = !matches!(parent, AstKind::StaticMemberExpression(_))
                && !matches!(parent, AstKind::ComputedMemberExpression(it) if it.object.span().contains_inclusive(this.span));
            let has_arguments = matches!(around.next(), Some(AstKind::CallExpression(call))
                if call.callee.span() == parent.span() && !call.arguments.is_empty());
            let member = match parent {
                AstKind::StaticMemberExpression(it) => Some(&it.property),
                _ => None,
            };
            // An element's `remove` and its like take no argument.
            let may_mean_element = member.is_some_and(|IdentifierName { name, .. }| {
                let takes_arguments = name.ends_with("Attribute") || *name == "closest";
                DOM_MEMBERS.contains(&name.as_str()) && (takes_arguments || !has_arguments)
            });
            let can_go = member.is_some_and(|IdentifierName { name, .. }| {
                let declared =
                    semantic.scoping().find_binding(nodes.get_node(id).scope_id(), *name);
                !is_reserved_keyword(name)
                    && !declared.is_some_and(|it| offset.holds(semantic.scoping().symbol_span(it)))
            });
            let (range, member) = (offset.range(this.span), member.map(|it| offset.range(it.span)));
            let receiver_of = receiver_of(id, nodes).map(|it| offset.range(it));
            let is_in_function = owner.is_some();
            Some(This { range, member, is_bare, may_mean_element, receiver_of, can_go, is_in_function })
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
        let found = self.parse(text, role, |program, offset| {
            let semantic = SemanticBuilder::new().with_build_nodes(true).build(program).semantic;
            let found = semantic.nodes().iter().filter_map(|it| pick(it.id(), &semantic, offset));
            Some(found.collect())
        });
        found.unwrap_or_default()
    }
}

fn receiver_of(this: NodeId, nodes: &AstNodes) -> Option<Span> {
    let AstKind::CallExpression(call) = nodes.parent_kind(this) else { return None };
    let Expression::StaticMemberExpression(callee) = &call.callee else { return None };
    let is_first = call.arguments.first()?.span() == nodes.kind(this).span();
    (is_first && matches!(callee.property.name.as_str(), "bind" | "call" | "apply"))
        .then(|| callee.object.span())
}
