//! Prints a line for each directive of a template or a `.vue` file:
//!
//! ```text
//! $ cargo run -p vuepeg --example directives Search.vue
//! 2:9     on      submit  prevent
//! 3:12    model   -       lazy.trim
//! ```
//!
//! The columns are its place, name, argument and modifiers, with tabs between them.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use vuepeg::tree::{Arena, Directive, Visitor};
use vuepeg::{Options, Source};

#[derive(Default)]
struct Directives<'a>(Vec<&'a Directive<'a>>);

impl<'a> Visitor<'a> for Directives<'a> {
    fn directive(&mut self, directive: &'a Directive<'a>) {
        self.0.push(directive);
    }
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("Usage: directives FILE")?;
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    // Editors don't count a byte order mark as a column.
    let text = text.trim_start_matches('\u{feff}');
    let is_component = path.to_lowercase().ends_with(".vue");
    let source = if is_component { Source::Component(text) } else { Source::Template(text) };

    let arena = Arena::default();
    let template = vuepeg::parse(&arena, source, &Options::default());
    let mut directives = Directives::default();
    template.visit(&mut directives);

    let mut out = std::io::stdout().lock();
    for directive in directives.0 {
        let place = template.position(directive.span);
        let argument = directive.argument.map(|it| match it.is_dynamic {
            true => format!("[{}]", it.name.text),
            false => it.name.text.to_owned(),
        });
        let modifiers: Vec<_> = directive.modifiers.iter().map(|it| it.text).collect();
        let columns = [directive.name, &argument.unwrap_or_default(), &modifiers.join(".")];
        writeln!(out, "{}:{}\t{}", place.line, place.column, columns.map(printable).join("\t"))?;
    }
    for found in [&template.errors, &template.tips, &template.warnings].into_iter().flatten() {
        eprintln!("{path}:{}:{}: {}", found.line, found.column, printable(&found.msg));
    }
    Ok(if template.errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A name may hold control characters, which a terminal would obey.
fn printable(text: &str) -> String {
    let shown =
        |it: char| if it.is_control() { it.escape_debug().collect() } else { it.to_string() };
    if text.is_empty() { "-".into() } else { text.chars().map(shown).collect() }
}
