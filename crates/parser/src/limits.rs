//! How deep and how long a template may get. JavaScript engines can't load code much past these.

use vuepeg_ast::{
    AttributeForm, Child, Code, Element, Expr, ExprKind, Span, TextKind, Token, Tree,
};

use crate::{Parser, with_filters};

pub(crate) const MAX_DEPTH: usize = 500;
pub(crate) const MAX_BRANCHES: usize = 2000;
const MAX_FILTERS: usize = 1000;

// The stack that V8's parser needs for each construct, in tenths of what one branch of a chain takes.
// It gives up near 26,000; the rest is left for expressions and for whoever calls it.
const CODE_DEPTH_BUDGET: u32 = 23_500;
const BRANCH: u32 = 10;
const ELEMENT: u32 = 32;
const CALLBACK: u32 = 24;
const SCOPED_SLOT: u32 = 52;
const FILTER: u32 = 19;
/// An expression at its limit of 200 levels, each of the dearest kind.
const DEAREST_EXPRESSION: u32 = 200 * 52;
const BUDGET_WITH_EXPRESSIONS: u32 = 25_500;

impl Parser<'_, '_> {
    pub(crate) fn refuse(&mut self, limit: Code, span: Span) {
        self.refused = true;
        self.diagnostics.report(limit, span, "");
    }

    pub(crate) fn check_filter_count(&mut self, value: Expr) {
        let ExprKind::Filtered(pipeline) = value.kind else { return };
        self.most_filters = self.most_filters.max(pipeline.filters.len());
        if pipeline.filters.len() > MAX_FILTERS {
            self.refuse(Code::TooManyFilters, value.span);
        }
    }

    pub(crate) fn check_code_depth(&mut self) {
        let dearest_level = ELEMENT + BRANCH + 2 * (CALLBACK + SCOPED_SLOT);
        let spare = (BUDGET_WITH_EXPRESSIONS - DEAREST_EXPRESSION)
            .saturating_sub(FILTER * self.most_filters as u32);
        if self.refused || self.tree.elements.len() < (spare / dearest_level) as usize {
            return;
        }
        let mut pending: Vec<_> = self.tree.root.map(|root| (root, 0)).into_iter().collect();
        while let Some((id, outside)) = pending.pop() {
            let element = &self.tree[id];
            let inside = outside + cost(element);
            if inside > CODE_DEPTH_BUDGET
                || (inside > spare
                    && inside + expressions_cost(&self.tree, element) > BUDGET_WITH_EXPRESSIONS)
            {
                return self.refuse(Code::CodeTooDeep, element.start_tag());
            }
            pending.extend(
                element.child_elements().chain(element.scoped_slots()).map(|child| (child, inside)),
            );
            let chain = outside + CALLBACK * u32::from(element.repeat.is_some());
            let branches = element.branches().iter().zip(1..);
            pending.extend(
                branches.map(|(branch, position)| (branch.element, chain + position * BRANCH)),
            );
        }
    }
}

fn cost(element: &Element) -> u32 {
    let extras = [
        (element.condition().is_some(), BRANCH),
        (element.repeat.is_some(), CALLBACK),
        (element.tag == "slot", CALLBACK),
        (element.slot_scope().is_some(), SCOPED_SLOT),
        (element.inline_template, SCOPED_SLOT),
    ];
    ELEMENT + extras.iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum::<u32>()
}

/// The most that one of the element's expressions may add, judged by its punctuation alone.
fn expressions_cost<'a>(tree: &Tree<'a>, element: &Element<'a>) -> u32 {
    let weight = |byte| match byte {
        b'(' | b'[' | b'{' => 19,
        b'=' | b'>' | b'?' => 12,
        _ => 4 * u32::from(b"!~+-*/%<&^".contains(&byte)),
    };
    let nesting = |code: &str| code.bytes().map(weight).sum::<u32>().min(DEAREST_EXPRESSION);
    let cost_of = |value: Expr| {
        let ExprKind::Filtered(pipeline) = value.kind else { return nesting(value.code) };
        let arguments = pipeline.filters.iter().filter_map(|filter| filter.arguments);
        FILTER * pipeline.filters.len() as u32
            + arguments.map(nesting).fold(nesting(pipeline.input.code), u32::max)
    };
    let directives =
        element.attributes.iter().filter(|attribute| attribute.form != AttributeForm::Plain);
    let tokens = element.children.iter().flat_map(|child| match child {
        Child::Text(text) if let TextKind::Interpolated(tokens) = text.kind => tokens,
        _ => &[],
    });
    let bindings = tokens.filter_map(|token| {
        if let Token::Binding(value) = token { Some(cost_of(*value)) } else { None }
    });
    let values =
        directives.map(|attribute| cost_of(with_filters(tree, attribute.value, attribute.span)));
    values.chain(bindings).max().unwrap_or(0)
}
