//! What a project gives every component: by its scripts, by its workspace, and by its package.json.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value as Json;

use crate::names::Globals;
use crate::plugins::known_names;
use crate::project::Project;
use crate::search::search;

impl Project<'_> {
    pub(crate) fn globals_of(&self, root: &Path) -> Arc<Globals> {
        self.globals.get(root, || {
            let mut globals = search(self, root);
            // A workspace is searched once, for all its packages.
            if let Some(workspace) = self.workspace_of(root) {
                let outer = self.globals_of(workspace);
                globals.names.extend(outer.names.iter().cloned());
                globals.directives.extend(outer.directives.iter().cloned());
                globals.opened_by.extend(outer.opened_by.iter().cloned());
                globals.bases.extend(outer.bases.iter().cloned());
                globals.doubt = globals.doubt.or(outer.doubt.clone());
            }
            self.add_listed(root, &mut globals);
            Arc::new(globals)
        })
    }

    /// Adds the names that package.json tells of. `vuepeg.globals` lists those that can't be read, so it ends any doubt.
    fn add_listed(&self, root: &Path, globals: &mut Globals) {
        let listed =
            |list: &Json| list.as_array()?.iter().map(|it| it.as_str().map(String::from)).collect();
        let path = root.join("package.json");
        let manifest = self.manifest(root);
        let has = |list: &str, package: &str| {
            manifest.as_ref().is_ok_and(|it| !it[list][package].is_null())
        };
        globals.names.extend(known_names(|package| {
            has("dependencies", package) || has("devDependencies", package)
        }));
        match manifest.as_ref().map(|manifest| &manifest["vuepeg"]["globals"]) {
            Ok(Json::Null) => {}
            Ok(list) if let Some::<Vec<_>>(names) = listed(list) => {
                globals.names.extend(names);
                globals.doubt = None;
            }
            Ok(_) => {
                globals.doubt =
                    Some(format!("`vuepeg.globals` in {} is no list of names", path.display()))
            }
            Err(error) => globals.doubt = Some(format!("{} is no JSON: {error}", path.display())),
        }
    }
}
