//! How deep and how long a template may get. JavaScript engines can't load code much past these.

use vuepeg_ast::{Code, Expr, ExprKind, Span};

use crate::Parser;

const MAX_LEVELS: usize = 500;
const MAX_BRANCHES: usize = 2000;
const MAX_FILTERS: usize = 1000;

impl Parser<'_, '_> {
    #[inline]
    pub(crate) fn check_level_count(&mut self, levels: usize, span: Span) {
        self.tree.extent.levels = self.tree.extent.levels.max(levels);
        if levels > MAX_LEVELS {
            self.refuse(Code::NestedTooDeeply, span);
        }
    }

    pub(crate) fn check_branch_count(&mut self, branches: usize, span: Span) {
        self.tree.extent.branches = self.tree.extent.branches.max(branches);
        if branches > MAX_BRANCHES {
            self.refuse(Code::TooManyBranches, span);
        }
    }

    #[inline]
    pub(crate) fn check_filter_count(&mut self, value: Expr) {
        let ExprKind::Filtered(pipeline) = value.kind else { return };
        self.tree.extent.filters = self.tree.extent.filters.max(pipeline.filters.len());
        if pipeline.filters.len() > MAX_FILTERS {
            self.refuse(Code::TooManyFilters, value.span);
        }
    }

    #[cold]
    fn refuse(&mut self, limit: Code, span: Span) {
        self.refused = true;
        self.diagnostics.report(limit, span, "");
    }
}
