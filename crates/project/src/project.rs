//! What has been read of the projects in one run. Each thing is read when it is first needed, and once.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use crate::files::Files;
use crate::module::Module;
use crate::names::Globals;

/// It may be shared by threads.
pub struct Project<'f> {
    pub(crate) files: &'f dyn Files,
    /// The real paths of the folders that are being checked.
    pub(crate) given: Vec<PathBuf>,
    modules: Memo<Option<Arc<Module>>>,
    /// The files that a path may mean in an import.
    pub(crate) completions: Memo<Vec<PathBuf>>,
    /// By folder.
    pub(crate) roots: Memo<PathBuf>,
    /// These two are by root.
    pub(crate) aliases: Memo<Arc<[(String, PathBuf)]>>,
    pub(crate) globals: Memo<Arc<Globals>>,
}

/// A thread that asks for what another is working out waits for it.
#[derive(Default)]
pub(crate) struct Memo<T>(Mutex<FxHashMap<PathBuf, Arc<OnceLock<T>>>>);

impl<T: Clone> Memo<T> {
    pub fn get(&self, key: &Path, make: impl FnOnce() -> T) -> T {
        let cell = self.0.lock().expect("no holder panics").entry(key.into()).or_default().clone();
        cell.get_or_init(make).clone()
    }
}

impl<'f> Project<'f> {
    pub fn new(files: &'f dyn Files) -> Self {
        Self {
            files,
            given: Vec::new(),
            modules: Memo::default(),
            completions: Memo::default(),
            roots: Memo::default(),
            aliases: Memo::default(),
            globals: Memo::default(),
        }
    }

    /// A folder among these paths stands for the project of its files, where they have no package.json.
    pub fn of_paths(files: &'f dyn Files, paths: &[PathBuf]) -> Self {
        let folders = paths.iter().filter(|path| !files.is_file(path));
        let given = folders.filter_map(|path| files.real_path(path)).collect();
        Self { given, ..Self::new(files) }
    }

    /// Spares the search of a project for which an earlier run has found these.
    pub fn assume(&self, globals: Globals) {
        self.globals.get(&PathBuf::from(&globals.root), || Arc::new(globals));
    }

    /// Those of each project that has had to be searched.
    pub fn globals_found(&self) -> Vec<Arc<Globals>> {
        let all = self.globals.0.lock().expect("no holder panics");
        all.values().filter_map(|cell| cell.get().cloned()).collect()
    }

    pub(crate) fn module(&self, path: &Path) -> Option<Arc<Module>> {
        self.modules.get(path, || Some(Arc::new(Module::read(path, &self.files.read(path)?)?)))
    }
}
