//! Names that come from outside a project, as from the application that hosts a theme. They show in its scripts: many
//! components use `this.route`, and none gets it from anywhere.

use std::path::Path;

use rustc_hash::FxHashMap;
use vuepeg_sfc::split;

use crate::own::own_names;
use crate::project::Project;

/// A sample is enough, and keeps the search short.
const MOST_COMPONENTS: usize = 200;
/// A name that so many scripts lack is no mistake.
const LEAST_USERS: usize = 5;

#[derive(Default)]
pub(crate) struct Census {
    components: usize,
    /// For each name that scripts use: how many of them lack it, and how many have it.
    users: FxHashMap<String, [usize; 2]>,
}

impl Census {
    pub fn add(&mut self, project: &Project, path: &Path, text: &str) {
        if self.components == MOST_COMPONENTS || !text.contains("this.") {
            return;
        }
        self.components += 1;
        let Some(names) = own_names(project, path, text, &split(text, |_| None)) else { return };
        for name in &names.used {
            let has_it = names.declared.contains(name)
                || names.assigned.iter().any(|it| it.names.contains(name));
            self.users.entry(name.clone()).or_default()[usize::from(has_it)] += 1;
        }
    }

    pub fn names_from_outside(self) -> impl Iterator<Item = String> {
        let is_common = |[lacking, having]: [usize; 2]| lacking >= LEAST_USERS.max(having);
        self.users.into_iter().filter_map(move |(name, users)| is_common(users).then_some(name))
    }
}
