//! The names that one component's template may use.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use vuepeg_sfc::Component;

use crate::names::{Globals, Names, directive_key};
use crate::own::own_names;
use crate::project::Project;

pub struct Scope<'p> {
    project: &'p Project<'p>,
    path: PathBuf,
    /// `None` if a part of the component can't be followed.
    pub own: Option<Names>,
    /// Most templates use no name beyond the component's own, and then the project is never searched.
    globals: OnceCell<Arc<Globals>>,
}

impl<'p> Scope<'p> {
    /// `text` is that of the `.vue` file, which may differ from what is saved. `None` where there is no disk.
    pub fn new(
        project: &'p Project<'p>,
        path: &Path,
        text: &str,
        component: &Component,
    ) -> Option<Self> {
        let path = project.files.real_path(path)?;
        let own = own_names(project, &path, text, component);
        Some(Self { project, path, own, globals: OnceCell::new() })
    }

    fn globals(&self) -> &Globals {
        self.globals.get_or_init(|| self.project.globals_of(&self.project.root_of(&self.path)))
    }

    /// Whether it is certain that neither the component nor its project declares the name.
    pub fn lacks(&self, name: &str) -> bool {
        self.own.as_ref().is_some_and(|own| {
            !own.declared.contains(name) && {
                let Globals { names, opened_by, bases, doubt, .. } = self.globals();
                doubt.is_none()
                    && !names.contains(name)
                    && !bases.contains(&*self.path.to_string_lossy())
                    && !opened_by.iter().any(|option| own.options.contains(option))
            }
        })
    }

    /// Whether a directive of this name, without its `v-`, is known to be registered.
    pub fn has_directive(&self, name: &str) -> bool {
        let key = directive_key(name);
        self.own.as_ref().is_some_and(|own| own.directives.contains(&key))
            || self.globals().directives.contains(&key)
    }

    pub fn declared(&self) -> impl Iterator<Item = &str> {
        let own = self.own.iter().flat_map(|own| &own.declared);
        own.chain(&self.globals().names).map(String::as_str)
    }
}
