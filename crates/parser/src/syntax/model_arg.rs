//! `v-model:title` for `:title.sync`.

use vuepeg_ast::{Attribute, AttributeForm};
use vuepeg_grammar::{Rule, scan};

use super::switch::{Action, Site, Syntax};

pub(super) const SWITCH: Syntax = Syntax {
    name: "model-arg",
    summary: "`v-model:title` means `:title.sync`",
    action: Action::RewriteAttribute(rewrite),
};

fn rewrite<'a>(site: &Site<'a, '_>, attribute: &mut Attribute<'a>) -> Result<(), &'static str> {
    if attribute.form != AttributeForm::Directive {
        return Ok(());
    }
    let mut parts = scan(Rule::model_arg, attribute.name).map(|part| part.text(attribute.name));
    match (parts.next(), parts.next()) {
        (None, _) => Ok(()),
        _ if !site.on_component => Err("works only on a component."),
        (Some(""), _) => Err("needs the name of a prop."),
        (_, Some(_)) => Err("can't have modifiers, since `.sync` would ignore them."),
        _ if attribute.value.is_empty() => Err("needs a value."),
        (Some(prop), None) => {
            attribute.name = site.tree.concat(&[":", prop, ".sync"]);
            Ok(())
        }
    }
}
