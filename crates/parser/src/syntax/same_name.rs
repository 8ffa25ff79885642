//! `:aria-label` for `:aria-label="ariaLabel"`.

use std::borrow::Cow;

use vuepeg_ast::{Attribute, DirectiveKind};
use vuepeg_base::{Snippet, ecma};
use vuepeg_grammar::rules::same_name::{Part, scan};

use super::switch::{Action, Rewritten, Site, Syntax};

pub(super) const SWITCH: Syntax = Syntax {
    name: "same-name",
    summary: "`:href` means `:href=\"href\"`",
    action: Action::RewriteAttribute(rewrite),
};

fn rewrite<'a>(site: &Site<'a>, attribute: &Attribute<'a>) -> Rewritten<'a> {
    let binding = attribute.directive.filter(|it| it.kind == DirectiveKind::Bind);
    let (Some(argument), None) = (binding.and_then(|it| it.argument), attribute.value) else {
        return Ok(None);
    };
    let found = scan(argument.name.text).next().filter(|_| !argument.is_dynamic);
    let found = found.ok_or("needs a value, since it names no variable.")?;
    let variable = match found.rule {
        Part::variable_name => argument.name.part(found.range()),
    };
    let value = match ecma::camelize(variable.text) {
        // The author's own text keeps its position for errors and source maps.
        Cow::Borrowed(_) => variable,
        Cow::Owned(camel_case) => {
            Snippet::made_up(site.arena.alloc_str(&camel_case), attribute.span)
        }
    };
    Ok(Some((attribute.name, value)))
}
