//! What the playground shows. Its places count in UTF-16 units.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use vuepeg::explain::{Node, Rendering, Skipping, explain};
use vuepeg::{Module, ModuleOptions, Options, Source, Syntax, inspect};
use vuepeg_base::Positions;
use vuepeg_grammar::{Call, trace};
use vuepeg_sfc::template_block;

use crate::request::{Reply, Request, WrongOption};

/// A page with more would lag behind the typing.
const MOST_ROWS: usize = 2_000;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Details {
    is_component: bool,
    /// The list that is on show, if it is one that only its own tab needs.
    view: String,
    /// Without it, the code is that of `compile`.
    module: Option<ModuleOptions>,
}

#[derive(Default, Serialize)]
struct List {
    rows: Vec<Row>,
    /// How many more there are.
    omitted: usize,
}

#[derive(Serialize)]
struct Row {
    depth: usize,
    /// A rule's name, or what the optimizer decided.
    label: String,
    text: String,
    notes: Vec<String>,
    /// `None` for text that the source doesn't have, such as a value whose entities were decoded.
    place: Option<Range<usize>>,
}

impl Row {
    fn new(depth: usize, label: &str, text: &str, place: Option<Range<usize>>) -> Self {
        Self { depth, label: label.into(), text: text.into(), notes: Vec::new(), place }
    }
}

impl List {
    fn add(&mut self, row: Row) {
        if self.rows.len() < MOST_ROWS { self.rows.push(row) } else { self.omitted += 1 }
    }

    /// Turns bytes into offsets by way of `convert`.
    fn placed(mut self, convert: impl Fn(usize) -> usize) -> Self {
        for place in self.rows.iter_mut().filter_map(|row| row.place.as_mut()) {
            *place = convert(place.start)..convert(place.end);
        }
        self
    }
}

/// Gives the `Inspection` of playground/src/types.d.ts.
pub fn inspect(request: &Request) -> Result<Reply, WrongOption> {
    let (text, options) = (request.text, &request.options()?);
    let Details { is_component, view, module } = request.details()?;
    let source = if is_component { Source::Component(text) } else { Source::Template(text) };
    let Module { code, map, errors, tips, .. } = inspect::code(source, options, module);
    let positions = Positions::new(text);
    let [matches, tree, updates] = [
        if view == "matches" { matches(text, is_component, options) } else { List::default() },
        tree(source, options),
        if view == "updates" { updates(text, source, options) } else { List::default() },
    ]
    .map(|list| list.placed(|at| positions.at(text.floor_char_boundary(at)).offset));
    let vuepeg::Report { warnings, corrections, .. } = vuepeg::check(source, options);
    Ok(Reply::json(&json!({
        "code": code, "map": map,
        "errors": errors, "tips": tips, "warnings": warnings, "corrections": corrections,
        "matches": matches, "tree": tree, "updates": updates,
    })))
}

/// Each entry rule that the compiler calls, and under it the rules that matched.
fn matches(file: &str, is_component: bool, options: &Options) -> List {
    let block = is_component.then(|| template_block(file)).flatten();
    let bare = if is_component { "" } else { file };
    let template = block.as_ref().map_or(bare, |block| &block.content);
    let list = Rc::new(RefCell::new(List::default()));
    let shared = Rc::clone(&list);
    let listener = move |Call { entry, offset, matches }| {
        let mut list = shared.borrow_mut();
        let end = matches.iter().map(|(_, at, text)| at + text.len()).max().unwrap_or_default();
        list.add(Row::new(0, &entry, "", offset.map(|at| at..at + end)));
        for (label, at, text) in matches {
            let place = offset.map(|start| start + at..start + at + text.len());
            list.add(Row::new(1, &label, &format!("{text:?}"), place));
        }
    };
    trace(template, listener, || vuepeg::compile(Source::Template(template), options));
    list.take().placed(|at| block.as_ref().map_or(at, |block| block.file_offset(at)))
}

fn tree(source: Source, options: &Options) -> List {
    let mut list = List::default();
    inspect::outline(source, options, &mut |inspect::Line { depth, text, marks, span }| {
        list.add(Row::new(depth, marks, text, Some(span.range())));
    });
    list
}

/// What is built again on every render, and why.
fn updates(file: &str, source: Source, options: &Options) -> List {
    let mut list = List::default();
    for Node { tag, rendering, skipping, depth, bytes, .. } in explain(source, options).0 {
        let blame = |name, why, cause: Range<usize>| {
            let code = file.get(cause).unwrap_or_default();
            format!("[{name}] {}: {why}", &code[..code.floor_char_boundary(80)])
        };
        let mut row = Row::new(depth, rendering.name(), &format!("<{tag}>"), Some(bytes));
        if let Rendering::Rebuilt(reason, cause) = rendering {
            row.notes.push(blame(reason.name(), reason.why(), cause.range()));
        }
        row.notes.extend(skipping.map(|skipping| match skipping {
            Skipping::Possible => "skippable".into(),
            Skipping::Barred(it) => {
                format!("not skipped: {}", blame(it.obstacle.name(), it.obstacle.why(), it.cause))
            }
        }));
        list.add(row);
    }
    list
}

/// The name and the summary of each syntax switch.
pub fn switches(_: &Request) -> Result<Reply, WrongOption> {
    Ok(Reply::json(&Vec::from_iter(Syntax::all().map(|it| [it.name(), it.summary()]))))
}
