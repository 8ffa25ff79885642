//! Which of the names of a `<script setup>` a template may use.

use vuepeg_base::ecma::camelize;
use vuepeg_codegen::Declaration;
use vuepeg_render_tree::{ElementKind, Special};

use crate::input::Source;
use crate::options::Options;
use crate::pipeline::{self, Compilation};

/// Its variables, its refs, and each name under which Vue looks for one of its components or directives.
pub fn names_used(template: &str, options: &Options) -> Vec<String> {
    pipeline::run(Source::Template(template), options, find_names).0.unwrap_or_default()
}

fn find_names(Compilation { tree, generated, facts, scopes, .. }: &mut Compilation) -> Vec<String> {
    let mut names = Vec::new();
    for script in generated.scripts() {
        let variables = script.variables(facts, scopes).into_iter();
        let free = variables.filter(|it| it.piece.is_some() && it.declaration == Declaration::None);
        names.extend(free.map(|it| it.name.to_owned()));
    }
    for element in tree.elements.iter() {
        names.extend(element.attribute(Special::Ref).map(|it| it.value.text.to_owned()));
        names.extend(element.directives().map(|it| camelize(&format!("v-{}", it.name)).into()));
        if element.kind() == ElementKind::Component && element.tag != "component" {
            let camel = camelize(element.tag);
            let mut pascal = camel.to_string();
            pascal.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
            names.extend([camel.into(), pascal]);
        }
    }
    names
}
