//! How deep and how long a template may get. JavaScript engines can't load code much past these.

use vuepeg_ast::{Code, Element, Expr, ExprKind, Span};

use crate::Parser;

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

impl Parser<'_, '_> {
    pub(crate) fn refuse(&mut self, limit: Code, span: Span) {
        self.refused = true;
        self.diagnostics.report(limit, span, "");
    }

    pub(crate) fn check_filter_count(&mut self, value: Expr) {
        if matches!(value.kind, ExprKind::Filtered(pipeline) if pipeline.filters.len() > MAX_FILTERS)
        {
            self.refuse(Code::TooManyFilters, value.span);
        }
    }

    pub(crate) fn check_code_depth(&mut self) {
        let dearest_level = ELEMENT + BRANCH + 2 * (CALLBACK + SCOPED_SLOT);
        if self.refused || self.tree.elements.len() < (CODE_DEPTH_BUDGET / dearest_level) as usize {
            return;
        }
        let mut pending: Vec<_> = self.tree.root.map(|root| (root, 0)).into_iter().collect();
        while let Some((id, outside)) = pending.pop() {
            let element = &self.tree[id];
            let inside = outside + cost(element);
            if inside > CODE_DEPTH_BUDGET {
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
