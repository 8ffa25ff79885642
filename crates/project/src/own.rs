//! The names that a component has from its own scripts and its mixins.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vuepeg_sfc::Component;

use crate::evaluator::{Evaluator, Held};
use crate::module::Module;
use crate::names::{Names, directive_key};
use crate::options::Gathered;
use crate::project::Project;

/// `None` if a part of it can't be followed.
pub(crate) fn own_names(
    project: &Project,
    path: &Path,
    text: &str,
    component: &Component,
) -> Option<Names> {
    let module = Arc::new(Module::of_component(path, text, component)?);
    let (summary, evaluator, mut gathered) =
        (&module.summary, &mut Evaluator::new(project), Gathered::default());
    // A component without a script may be one that a tool adds the options to.
    let exported =
        summary.exports.get("default").map(|it| &it[..]).or(module.is_setup.then_some(&[]))?;
    for options in exported.iter().chain(&summary.macro_options) {
        evaluator.options(&Held::new(&module, options), &mut gathered)?;
    }
    let Gathered { mut names, functions, .. } = gathered;
    evaluator.assigned_names(functions, &mut names);
    // What `created` assigns and nothing changes, such as a constant, needs no declaration.
    let mut assigners = FxHashMap::default();
    for name in names.assigned.iter().flat_map(|it| &it.names) {
        *assigners.entry(name).or_insert(0) += 1;
    }
    let is_constant = |name: &&String| assigners.get(name).is_none_or(|&count| count == 1);
    names.declared.extend(names.assigned_early.iter().filter(is_constant).cloned());
    for (name, _) in summary.top_level.iter().filter(|_| module.is_setup) {
        names.directives.extend(name.strip_prefix('v').map(directive_key));
        names.declared.insert(name.clone());
    }
    // `<style module="classes">`
    let style_modules = component.blocks.iter().filter_map(|it| it.non_empty_attribute("module"));
    names.declared.extend(style_modules.map(|name| name.to_string()));
    let is_open =
        names.is_open || names.opened_by.iter().any(|option| names.options.contains(option));
    // A functional component's template is given a context, and no instance.
    (!is_open && !names.options.contains("functional")).then_some(names)
}
