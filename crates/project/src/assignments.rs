//! The names that a component's code assigns, as `this.chart = …` does.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::evaluator::{Evaluator, Held};
use crate::module::Module;
use crate::names::{Assigned, Names};
use crate::script::{Instance, Uses, Value};

/// A hook that reads one of these does so in every component.
const COMMON_OPTIONS: [&str; 7] =
    ["name", "data", "props", "computed", "methods", "parent", "propsData"];

/// The functions of a component's options.
#[derive(Default)]
pub(crate) struct OptionFunctions {
    /// These run before the first render.
    pub early: Vec<Held>,
    /// Methods and computed properties.
    pub members: FxHashMap<String, Vec<Held>>,
    modules: FxHashMap<usize, Arc<Module>>,
}

impl OptionFunctions {
    pub fn note_module(&mut self, module: &Arc<Module>) {
        self.modules.entry(Arc::as_ptr(module).addr()).or_insert_with(|| module.clone());
    }
}

impl Evaluator<'_> {
    /// Follows the early lifecycle hooks through the methods and the functions that they call.
    pub fn assigned_names(&mut self, mut functions: OptionFunctions, names: &mut Names) {
        // Each function, and the parameter in which it is given the component. `None` is its `this`.
        let as_method = |function| (function, None);
        let mut pending = Vec::from_iter(functions.early.drain(..).map(as_method));
        let mut seen = FxHashSet::default();
        while let Some((function, parameter)) = pending.pop() {
            // A watcher may name its handler.
            let named = function.value.text().and_then(|name| functions.members.remove(name));
            pending.extend(named.into_iter().flatten().map(as_method));
            for held in self.functions(&function).unwrap_or_default() {
                let Value::Function(function) = *held.value else { continue };
                let instance = Instance { function, parameter };
                if let Some(uses) = held.module.summary.uses.get(&instance)
                    && seen.insert((Arc::as_ptr(&held.module).addr(), instance))
                {
                    functions.note_module(&held.module);
                    let called =
                        uses.members.iter().filter_map(|name| functions.members.remove(name));
                    pending.extend(called.flatten().map(as_method));
                    for (callee, parameter) in &uses.handed_to {
                        pending.push((held.with(callee), *parameter));
                    }
                    self.early_gains(&held, uses, names);
                }
            }
        }
        // `next(vm => { vm.user = user })`
        let is_given_later = names.options.contains("beforeRouteEnter");
        for module in functions.modules.values() {
            for (instance, Uses { gains, gains_later, members, .. }) in &module.summary.uses {
                if instance.parameter.is_some() && !is_given_later {
                    continue;
                }
                names.used.extend(members.iter().cloned());
                let mut assigned = Assigned::default();
                for gain in gains.iter().chain(gains_later) {
                    assigned.is_open |=
                        !self.add_keys(&Held::new(module, gain), &mut assigned.names);
                }
                if assigned.is_open || !assigned.names.is_empty() {
                    names.assigned.push(assigned);
                }
            }
        }
    }

    fn early_gains(&mut self, function: &Held, uses: &Uses, names: &mut Names) {
        // A method of another object, as in `parent.register(this)`, only keeps it.
        let mut is_open = uses.handed_to.iter().any(|(callee, _)| {
            !matches!(**callee, Value::Member { .. })
                && self.functions(&function.with(callee)).is_none()
        });
        for gain in &uses.gains {
            is_open |= !self.add_keys(&function.with(gain), &mut names.assigned_early);
        }
        if is_open {
            // A mixin that reads `this.$options.apollo` is taken to add names only where that option is given.
            let mut own =
                uses.options.iter().filter(|it| !COMMON_OPTIONS.contains(&it.as_str())).peekable();
            names.is_open |= own.peek().is_none();
            names.opened_by.extend(own.cloned());
        }
    }

    /// False if they can't be told.
    fn add_keys(&mut self, object: &Held, names: &mut FxHashSet<String>) -> bool {
        self.keys(object).map(|keys| names.extend(keys)).is_some()
    }
}
