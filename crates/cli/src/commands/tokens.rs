//! `vuepeg tokens`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::Args;
use vuepeg::{Options, Source};
use vuepeg_sfc::template_block;

use crate::arguments::TemplateArguments;
use crate::batch::{self, Outcome, Task};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs::{Input, is_component};
use crate::{Status, Stop};

#[derive(Args)]
pub struct Arguments {
    /// A .vue file, any other file as a bare template, or - for standard input
    file: PathBuf,

    #[command(flatten)]
    template: TemplateArguments,
}

pub fn run(Arguments { file, template }: Arguments) -> Result<Status, Stop> {
    let input = std::iter::once(Input::new(file));
    Ok(batch::run(&Tokens(template.options()?), input, None)?.status)
}

struct Tokens(Options);

impl Task for Tokens {
    fn run(&self, file: &File) -> Outcome {
        let compiled = vuepeg::compile(file.source(), &self.0);
        let listing = if is_component(file.path) {
            let block = template_block(file.text, |_| None).filter(|_| compiled.render.is_some());
            let list =
                block.map(|block| self.list(file, &block.content, |at| block.file_offset(at)));
            list.unwrap_or_default()
        } else {
            self.list(file, file.text, |at| at)
        };
        Outcome::for_people(file, listing, Findings::new(compiled.errors, compiled.tips))
    }
}

impl Tokens {
    /// Each entry rule that the compiler calls, and under it the rules that matched.
    fn list(&self, file: &File, template: &str, file_offset: impl Fn(usize) -> usize) -> String {
        let places = places(file.text);
        let mut listing = String::new();
        let compile = || drop(vuepeg::compile(Source::Template(template), &self.0));
        for call in vuepeg_grammar::trace(compile) {
            let _ = writeln!(listing, "{:?}", call.entry);
            // Text that was decoded first is a copy, and has no place in the file.
            let base = call.address.checked_sub(template.as_ptr().addr());
            let base = base.filter(|&base| base < template.len());
            for (rule, offset, text) in call.matches {
                let place = base.map(|base| places[file_offset(base + offset)]);
                let place =
                    place.map_or(String::new(), |(line, column)| format!("{line}:{column}"));
                let _ = writeln!(listing, "  {place:8} {:18} {text:?}", format!("{rule:?}"));
            }
        }
        listing
    }
}

/// The line and column of each byte, and of the end.
fn places(text: &str) -> Vec<(u32, u32)> {
    let mut places = Vec::with_capacity(text.len() + 1);
    let (mut line, mut column) = (1, 1);
    for character in text.chars().chain(['\n']) {
        places.extend(std::iter::repeat_n((line, column), character.len_utf8()));
        (line, column) = match character {
            '\n' => (line + 1, 1),
            _ => (line, column + character.len_utf16() as u32),
        };
    }
    places
}
