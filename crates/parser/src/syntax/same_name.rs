//! `:aria-label` for `:aria-label="ariaLabel"`.

use std::borrow::Cow;

use vuepeg_ast::{Attribute, ecma};
use vuepeg_grammar::{Rule, scan};

use super::switch::{Action, Site, Syntax};

pub(super) const SWITCH: Syntax = Syntax {
    name: "same-name",
    summary: "`:href` means `:href=\"href\"`",
    action: Action::RewriteAttribute(rewrite),
};

fn rewrite<'a>(site: &Site<'a, '_>, attribute: &mut Attribute<'a>) -> Result<(), &'static str> {
    if attribute.has_value {
        return Ok(());
    }
    let mut parts = scan(Rule::same_name, attribute.name).peekable();
    if parts.peek().is_none() {
        return Ok(());
    }
    let variable = parts.find(|part| part.rule == Rule::variable_name);
    let variable = variable.ok_or("needs a value, since it names no variable.")?;
    attribute.value = match ecma::camelize(variable.text(attribute.name)) {
        // A slice of the source keeps its position for errors and source maps.
        Cow::Borrowed(written) => written,
        Cow::Owned(camel_case) => site.tree.arena.alloc_str(&camel_case),
    };
    attribute.has_value = true;
    Ok(())
}
