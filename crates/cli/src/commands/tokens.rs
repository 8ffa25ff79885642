//! `vuepeg tokens`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::Args;
use vuepeg::{Options, Source};
use vuepeg_base::Positions;
use vuepeg_sfc::template_block;

use crate::arguments::TemplateArguments;
use crate::batch::{self, Outcome, Task};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs::{Input, is_component};
use crate::status::{Status, Stop};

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
        let positions = Positions::new(file.text);
        let mut listing = String::new();
        let compile = || drop(vuepeg::compile(Source::Template(template), &self.0));
        for call in vuepeg_grammar::trace(template, compile).1 {
            let _ = writeln!(listing, "{}", call.entry);
            for (rule, offset, text) in call.matches {
                let place = call.offset.map(|start| positions.at(file_offset(start + offset)));
                let place =
                    place.map_or(String::new(), |it| format!("{}:{}", it.line + 1, it.column + 1));
                let _ = writeln!(listing, "  {place:8} {rule:20} {text:?}");
            }
        }
        listing
    }
}
