//! `v-model:title` for `:title.sync`.

use vuepeg_ast::Attribute;
use vuepeg_base::{Snippet, concat};
use vuepeg_grammar::rules::model_arg::{Part, scan};

use super::switch::{Action, Rewritten, Site, Syntax};

pub(super) const SWITCH: Syntax = Syntax {
    name: "model-arg",
    summary: "`v-model:title` means `:title.sync`",
    action: Action::RewriteAttribute(rewrite),
};

fn rewrite<'a>(site: &Site<'a>, attribute: &Attribute<'a>) -> Rewritten<'a> {
    let (mut prop, mut has_modifiers) = (None, false);
    scan(attribute.name.text).for_each(|part| match part.rule {
        Part::directive_head => prop = Some(part.text(attribute.name.text)),
        Part::model_modifiers => has_modifiers = true,
    });
    match (prop, attribute.value.filter(|value| !value.text.is_empty())) {
        (None, _) => Ok(None),
        _ if !site.on_component => Err("works only on a component."),
        (Some(""), _) => Err("needs the name of a prop."),
        _ if has_modifiers => Err("can't have modifiers, since `.sync` would ignore them."),
        (_, None) => Err("needs a value."),
        (Some(prop), Some(value)) => {
            let name = concat(site.arena, &[":", prop, ".sync"]);
            Ok(Some((Snippet::made_up(name, attribute.span), value)))
        }
    }
}
