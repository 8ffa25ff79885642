//! `vuepeg compile --format module`.

use std::io;
use std::path::{Path, is_separator};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use vuepeg::{Module, ModuleOptions, Options};
use vuepeg_base::{Code, printable_lines};

use crate::batch::{Outcome, Task};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs::Fault;
use crate::out_dir::{OutDir, real_folder_of};
use crate::system::{self, Stream};
use crate::write::stage;

const ESCAPED_IN_URL: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b'@').remove(b'~');

pub struct Modules {
    pub options: Options,
    pub source_map: bool,
    pub out_dir: Option<OutDir>,
    /// Whether a printed module is headed by its file's name.
    pub with_names: bool,
}

impl Task for Modules {
    fn run(&self, file: &File) -> Outcome {
        let output = self.out_dir.as_ref().and_then(|out_dir| out_dir.output_of(file.path));
        let mut module_options = ModuleOptions::default();
        module_options.source_map =
            self.source_map.then(|| url_of_source(file.path, output.as_deref()));
        let Module { code, map, errors, tips, .. } =
            vuepeg::compile_module(file.source(), &self.options, &module_options);
        let mut printed = String::new();
        match (code.filter(|_| errors.is_empty()), output) {
            (None, _) => {}
            (Some(code), None) => printed = self.with_inline_map(file, code, map),
            (Some(code), Some(output)) => {
                if let Err(error) = write(&output, code, map) {
                    let reason = format!("{}: {error}", output.display());
                    let fault = Fault(Code::OutputNotWritten, reason);
                    return self.refuse(&File { text: "", ..*file }, fault.into());
                }
            }
        }
        Outcome::for_people(file, printed, Findings::new(errors, tips))
    }
}

impl Modules {
    fn with_inline_map(&self, file: &File, mut code: String, map: Option<String>) -> String {
        if let Some(map) = map {
            let url = format!("data:application/json;base64,{}", BASE64_STANDARD.encode(map));
            link_map(&mut code, &url);
        }
        if Stream::Out.is_terminal() {
            code = printable_lines(&code).into();
        }
        if self.with_names { format!("// {}\n{code}\n", file.printable_name()) } else { code }
    }
}

/// A module never lies beside the map of another version.
fn write(output: &Path, mut code: String, map: Option<String>) -> io::Result<()> {
    system::create_dir_all(system::folder_of(output))?;
    let Some(map) = map else { return stage(output, &code)?.commit() };
    let map_file = output.with_added_extension("map");
    link_map(&mut code, &url_of(Path::new(map_file.file_name().unwrap_or_default())));
    let (new_module, new_map) = (stage(output, &code)?, stage(&map_file, &map)?);
    new_module.commit()?;
    new_map.commit().inspect_err(|_| drop(system::remove_file(&map_file)))
}

fn link_map(code: &mut String, url: &str) {
    code.truncate(code.trim_end().len());
    code.extend(["\n//# sourceMappingURL=", url, "\n"]);
}

/// A map names its source from where the map lies.
fn url_of_source(input: &Path, output: Option<&Path>) -> String {
    let from_output = output.and_then(|output| {
        let source = real_folder_of(input).ok()?.join(input.file_name()?);
        pathdiff::diff_paths(source, output.parent()?)
    });
    url_of(from_output.as_deref().unwrap_or(input))
}

fn url_of(path: &Path) -> String {
    let names = path.as_os_str().as_encoded_bytes().split(|&byte| is_separator(byte.into()));
    Vec::from_iter(names.map(|name| percent_encode(name, ESCAPED_IN_URL).to_string())).join("/")
}
