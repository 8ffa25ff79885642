//! Where `--out-dir` puts each input's module.

use std::collections::hash_map::{Entry, HashMap};
use std::io;
use std::path::{Component, Path, PathBuf};

use vuepeg_base::Code;

use crate::inputs::{Fault, Input, is_stdin};
use crate::status::Stop;
use crate::system::{self, FileType};

pub struct OutDir {
    /// With no links in it, so that a relative path from here holds.
    path: PathBuf,
    /// Each path on the command line, and its place under the folder that holds them all.
    mirrored: HashMap<PathBuf, PathBuf>,
}

impl OutDir {
    pub fn create(path: &Path, given: &[PathBuf]) -> Result<Self, Stop> {
        if given.iter().any(|path| is_stdin(path)) {
            return Err(Stop("standard input has no name to give a file in --out-dir".into()));
        }
        let path = system::create_dir_all(path).and_then(|()| system::canonicalize(path)).map_err(
            |error| Stop(format!("--out-dir {} can't be made: {error}", path.display())),
        )?;
        let places: Vec<_> =
            given.iter().filter_map(|path| Some((path, folder_and_name(path)?))).collect();
        let folders = places.iter().map(|(_, (folder, _))| folder.clone());
        let root = folders.reduce(shared_folder).unwrap_or_default();
        let mirrored = places.into_iter().map(|(path, (folder, name))| {
            let below = folder.components().skip(root.components().count());
            let names = below.filter(|part| matches!(part, Component::Normal(_)));
            (path.clone(), names.chain(name.components()).collect())
        });
        Ok(Self { path, mirrored: mirrored.collect() })
    }

    /// `None` for an input that does not exist.
    pub fn output_of(&self, input: &Path) -> Option<PathBuf> {
        let (given, mirrored) =
            input.ancestors().find_map(|path| self.mirrored.get_key_value(path))?;
        let parts = mirrored.components().chain(input.strip_prefix(given).ok()?.components());
        Some(self.path.join(parts.collect::<PathBuf>()).with_extension("render.js"))
    }

    /// Drops an input that comes twice, and faults one whose output an earlier input has.
    pub fn claim_outputs(
        &self,
        inputs: impl Iterator<Item = Input>,
    ) -> impl Iterator<Item = Input> {
        // Inputs that share an output share their folder, so a file name tells them apart.
        let mut owners = HashMap::<Box<[u8]>, Box<std::ffi::OsStr>>::new();
        inputs.filter_map(move |mut input| {
            let (Some(output), Some(name)) = (self.output_of(&input.path), input.path.file_name())
            else {
                return Some(input);
            };
            let mut key = output.as_os_str().as_encoded_bytes().to_vec();
            if system::ignores_case() {
                key = output.to_string_lossy().to_lowercase().into_bytes();
            }
            match owners.entry(key.into()) {
                Entry::Vacant(free) => _ = free.insert(name.into()),
                Entry::Occupied(taken) if **taken.get() == *name => return None,
                Entry::Occupied(taken) => {
                    let (output, owner) = (output.display(), taken.get().display());
                    let reason = format!("{output} is already the output of {owner}");
                    input.fault = Some(Fault(Code::OutputNotWritten, reason));
                }
            }
            Some(input)
        })
    }
}

/// The real folder that a path is or lies in, and a file's name in it.
fn folder_and_name(path: &Path) -> Option<(PathBuf, &Path)> {
    if system::file_type(path)? == FileType::Folder {
        return Some((system::canonicalize(path).ok()?, Path::new("")));
    }
    Some((real_folder_of(path).ok()?, Path::new(path.file_name()?)))
}

pub fn real_folder_of(file: &Path) -> io::Result<PathBuf> {
    system::canonicalize(system::folder_of(file))
}

fn shared_folder(a: PathBuf, b: PathBuf) -> PathBuf {
    a.components().zip(b.components()).map_while(|(a, b)| (a == b).then_some(a)).collect()
}
