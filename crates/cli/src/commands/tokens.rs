//! `vuepeg tokens`.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::OnceLock;

use clap::Args;
use vuepeg::{Compiled, Options, Source};
use vuepeg_base::{Position, Positions};
use vuepeg_grammar::{Call, trace};
use vuepeg_sfc::template_block;

use crate::arguments::{TemplateArguments, path};
use crate::batch::{self, Outcome, unless_pipe_closed};
use crate::file::File;
use crate::findings::Findings;
use crate::inputs::{Input, is_component};
use crate::status::{Status, Stop};
use crate::system::Stream;

#[derive(Args)]
pub struct Arguments {
    /// A .vue file, any other file as a bare template, or - for standard input
    #[arg(value_parser = path())]
    file: PathBuf,

    #[command(flatten)]
    template: TemplateArguments,
}

pub fn run(Arguments { file, template }: Arguments) -> Result<Status, Stop> {
    let options = &template.options()?;
    // The listing is many times the size of the template, so it is printed as it comes, and only a failure is kept.
    let failure = OnceLock::new();
    let task = |file: &File| {
        let Compiled { render, errors, tips, .. } = vuepeg::compile(file.source(), options);
        // The code is freed before the second compilation.
        if render.map(drop).is_some() {
            let _ = list(file, options).map_err(|error| failure.set(error));
        }
        Outcome::for_people(file, String::new(), Findings::new(errors, tips))
    };
    let status = batch::run(&task, std::iter::once(Input::new(file)), None)?.status;
    unless_pipe_closed(failure.into_inner().map_or(Ok(()), Err)).map(|()| status)
}

fn list(file: &File, options: &Options) -> io::Result<()> {
    // A listener can't borrow, and the command ends after this one file.
    let text: &'static str = file.text.to_owned().leak();
    let block = is_component(file.path).then(|| template_block(text)).flatten();
    let block = block.map(|block| &*Box::leak(Box::new(block)));
    let (template, positions) = (block.map_or(text, |it| &it.content), Positions::new(text));
    let place = move |at| positions.at(block.map_or(at, |it| it.file_offset(at)));
    // The writer, or its first error.
    let output = Rc::new(RefCell::new(Ok(BufWriter::new(Stream::Out))));
    let shared = Rc::clone(&output);
    let listener = move |call| {
        let mut output = shared.borrow_mut();
        if let Ok(out) = &mut *output
            && let Err(error) = print(out, call, &place)
        {
            *output = Err(error);
        }
    };
    trace(template, listener, || vuepeg::compile(Source::Template(template), options));
    Rc::into_inner(output).expect("`trace` drops its listener").into_inner()?.flush()
}

/// The entry rule that the compiler has called, and under it the rules that matched.
fn print(out: &mut impl Write, call: Call, place: impl Fn(usize) -> Position) -> io::Result<()> {
    writeln!(out, "{}", call.entry)?;
    for (rule, offset, text) in call.matches {
        let place = call.offset.map(|start| place(start + offset));
        let place = place.map_or(String::new(), |it| format!("{}:{}", it.line + 1, it.column + 1));
        writeln!(out, "  {place:8} {rule:20} {text:?}")?;
    }
    Ok(())
}
