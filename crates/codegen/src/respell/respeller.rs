use std::ops::Range;

use vuepeg_base::Diagnostics;
use vuepeg_js::FactTable;
use vuepeg_render_tree::Tree;
use vuepeg_scopes::Scopes;

/// Other text for a range of a script.
pub(super) type Edit = (Range<usize>, String);

pub(crate) struct Respeller<'a, 'r> {
    pub tree: &'r Tree<'a>,
    pub facts: &'r FactTable<'a>,
    pub scopes: &'r Scopes<'a>,
    pub functional: bool,
    pub diagnostics: &'r mut Diagnostics,
}
