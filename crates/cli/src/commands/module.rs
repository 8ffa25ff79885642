//! `vuepeg compile --format module`.

use std::io;
use std::path::{MAIN_SEPARATOR, Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use vuepeg::{Module, ModuleOptions, Options};
use vuepeg_base::Code;

use crate::batch::{Outcome, Task};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs::Fault;
use crate::out_dir::{OutDir, real_folder_of, write_atomically};

const ESCAPED_IN_URL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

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
        if self.with_names { format!("// {}\n{code}\n", file.printable_name()) } else { code }
    }
}

fn write(output: &Path, mut code: String, map: Option<String>) -> io::Result<()> {
    std::fs::create_dir_all(output.with_file_name(""))?;
    if let Some(map) = map {
        let map_file = output.with_added_extension("map");
        write_atomically(&map_file, &map)?;
        let name = map_file.file_name().unwrap_or_default().as_encoded_bytes();
        link_map(&mut code, &percent_encode(name, ESCAPED_IN_URL).to_string());
    }
    write_atomically(output, &code)
}

fn link_map(code: &mut String, url: &str) {
    *code = format!("{}\n//# sourceMappingURL={url}\n", code.trim_end());
}

/// A map names its source from where the map lies.
fn url_of_source(input: &Path, output: Option<&Path>) -> String {
    let from_output = output.and_then(|output| {
        let source = real_folder_of(input).ok()?.join(input.file_name()?);
        pathdiff::diff_paths(source, output.parent()?)
    });
    from_output.as_deref().unwrap_or(input).to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
