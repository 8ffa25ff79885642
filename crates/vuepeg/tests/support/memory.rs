//! A project's files, under `/app`, with no disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use vuepeg::checking::{self, Files, Project};
use vuepeg::{Options, Report, Source};

pub struct Memory(BTreeMap<PathBuf, String>);

impl Memory {
    /// It has an empty package.json, unless one is given.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let all = [("package.json", "{}")].iter().chain(files);
        Self(all.map(|(name, text)| (Path::new("/app").join(name), text.to_string())).collect())
    }

    pub fn check(&self, name: &str, component: &str) -> Report {
        let project = Project::new(self);
        let place = Some((&project, Path::new(name)));
        checking::check(Source::Component(component), &Options::default(), place, None).0
    }
}

impl Files for Memory {
    fn read(&self, path: &Path) -> Option<String> {
        self.0.get(path).cloned()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Some(Path::new("/app").join(path))
    }

    fn under(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf> + '_> {
        let is_own = |path: &&PathBuf| {
            path.starts_with(folder) && path.iter().all(|name| name != "node_modules")
        };
        Box::new(Vec::from_iter(self.0.keys().filter(is_own).cloned()).into_iter())
    }
}
