//! A scoped slot that every turn of its loop writes anew.

use vuepeg_base::Cause;
use vuepeg_render_tree::Element;

use super::linter::Linter;

impl Linter<'_, '_> {
    pub(crate) fn repeated_slot(&mut self, element: &Element) {
        let has_fixed_name =
            element.slot.is_some_and(|it| it.scope.is_some() && !it.dynamic_target);
        // `v-for="x in [value]"` has but one turn.
        let repeats = element.v_for().is_some_and(|it| !is_list_of_one(it.source.code));
        if element.is_template() && element.parent.is_some() && has_fixed_name && repeats {
            let name = element.slot_name_code().trim_matches('"');
            self.warn(Cause::SLOT_ALWAYS_OVERWRITTEN, element.start_tag(), name);
        }
    }
}

fn is_list_of_one(code: &str) -> bool {
    code.starts_with('[') && code.ends_with(']') && !code.contains(',') && !code.contains("...")
}
