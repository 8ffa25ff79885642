//! `vuepeg tokens`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use clap::Args;
use vuepeg::{Compiled, Options, Source};
use vuepeg_base::{Position, Positions};
use vuepeg_grammar::{Call, trace};
use vuepeg_sfc::template_block;

use crate::arguments::TemplateArguments;
use crate::batch::{self, Outcome, Task, unless_pipe_closed};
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
    let task = Tokens { options: template.options()?, failure: Arc::default() };
    let status = batch::run(&task, input, None)?.status;
    unless_pipe_closed(
        Arc::into_inner(task.failure).and_then(OnceLock::into_inner).map_or(Ok(()), Err),
    )
    .map(|()| status)
}

struct Tokens {
    options: Options,
    /// The listing is many times the size of the template, so it is printed as it comes.
    failure: Arc<OnceLock<io::Error>>,
}

impl Task for Tokens {
    fn run(&self, file: &File) -> Outcome {
        let Compiled { render, errors, tips, .. } = vuepeg::compile(file.source(), &self.options);
        if render.map(drop).is_some() {
            self.list(file);
        }
        Outcome::for_people(file, String::new(), Findings::new(errors, tips))
    }
}

impl Tokens {
    fn list(&self, file: &File) {
        // A listener can't borrow, and the command ends after this one file.
        let text: &'static str = file.text.to_owned().leak();
        let block = is_component(file.path).then(|| template_block(text, |_| None)).flatten();
        let block = block.map(|block| &*Box::leak(Box::new(block)));
        let (template, positions) = (block.map_or(text, |it| &it.content), Positions::new(text));
        let place = move |at| positions.at(block.map_or(at, |it| it.file_offset(at)));
        let failure = Arc::clone(&self.failure);
        let listener = move |call| {
            if failure.get().is_none() {
                let _ = print(call, &place).map_err(|error| failure.set(error));
            }
        };
        trace(template, listener, || vuepeg::compile(Source::Template(template), &self.options));
    }
}

/// The entry rule that the compiler has called, and under it the rules that matched.
fn print(call: Call, place: impl Fn(usize) -> Position) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{}", call.entry)?;
    for (rule, offset, text) in call.matches {
        let place = call.offset.map(|start| place(start + offset));
        let place = place.map_or(String::new(), |it| format!("{}:{}", it.line + 1, it.column + 1));
        writeln!(out, "  {place:8} {rule:20} {text:?}")?;
    }
    out.flush()
}
