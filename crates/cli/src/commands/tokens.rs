//! `vuepeg tokens`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::{OnceLock, mpsc};
use std::thread;

use clap::Args;
use vuepeg::{Compiled, Options, Source};
use vuepeg_base::Positions;
use vuepeg_grammar::trace;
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
    let task = Tokens { options: template.options()?, failure: OnceLock::new() };
    let status = batch::run(&task, input, None)?.status;
    unless_pipe_closed(task.failure.into_inner().map_or(Ok(()), Err)).map(|()| status)
}

struct Tokens {
    options: Options,
    /// The listing is many times the size of the template, so it is printed as it comes.
    failure: OnceLock<io::Error>,
}

impl Task for Tokens {
    fn run(&self, file: &File) -> Outcome {
        let Compiled { render, errors, tips, .. } = vuepeg::compile(file.source(), &self.options);
        let printed = match render.map(|_| is_component(file.path)) {
            Some(true) => template_block(file.text, |_| None).map_or(Ok(()), |block| {
                self.list(file, &block.content, |at| block.file_offset(at))
            }),
            Some(false) => self.list(file, file.text, |at| at),
            None => Ok(()),
        };
        let _ = printed.map_err(|error| self.failure.set(error));
        Outcome::for_people(file, String::new(), Findings::new(errors, tips))
    }
}

impl Tokens {
    /// Each entry rule that the compiler calls, and under it the rules that matched.
    fn list(
        &self,
        file: &File,
        template: &str,
        file_offset: impl Fn(usize) -> usize,
    ) -> io::Result<()> {
        let (positions, mut out) = (Positions::new(file.text), BufWriter::new(io::stdout().lock()));
        let (sender, calls) = mpsc::sync_channel(64);
        let compile = || drop(vuepeg::compile(Source::Template(template), &self.options));
        thread::scope(|scope| {
            let send = move |call| drop(sender.send(call));
            thread::Builder::new().spawn_scoped(scope, || trace(template, send, compile))?;
            for call in calls {
                writeln!(out, "{}", call.entry)?;
                for (rule, offset, text) in call.matches {
                    let place = call.offset.map(|start| positions.at(file_offset(start + offset)));
                    let place = place
                        .map_or(String::new(), |it| format!("{}:{}", it.line + 1, it.column + 1));
                    writeln!(out, "  {place:8} {rule:20} {text:?}")?;
                }
            }
            out.flush()
        })
    }
}
