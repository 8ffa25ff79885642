//! The small languages inside attribute values: filters, `v-for`, targets and styles.

use std::ops::Range;

use vuepeg_ast::{Expression, Filter, Pipeline};
use vuepeg_base::{Bump, ModelTarget, Snippet, Span, ecma};
use vuepeg_corrections::{Pipes, split_filter};
pub use vuepeg_grammar::handler_shape;
use vuepeg_grammar::{lone_pipes, model_target_parts, rules};

/// `value | filter | filter(argument)`
#[inline(always)]
pub(crate) fn with_filters<'a>(arena: &'a Bump, code: Snippet<'a>) -> Expression<'a> {
    match lone_pipes(code.text).next() {
        None => Expression::new(code.trim(), None, false),
        Some(_) => with_pipes(arena, code),
    }
}

fn with_pipes<'a>(arena: &'a Bump, code: Snippet<'a>) -> Expression<'a> {
    let pipes = Pipes::of(code.text);
    let filters = &*arena.alloc_slice_fill_iter(pipes.filters().map(|range| {
        let written = code.part(range).trim();
        let (name, arguments) = split_filter(written.text);
        Filter::new(written.part(name), arguments.map(|it| written.part(it)), written.span)
    }));
    let pipeline = || &*arena.alloc(Pipeline::new(code.part(pipes.input()).trim(), filters));
    Expression::new(code.trim(), (!filters.is_empty()).then(pipeline), pipes.is_corrected)
}

/// `(alias, iterator1, iterator2) in source`
pub struct LoopHead<'a> {
    pub alias: Snippet<'a>,
    pub iterators: [Option<&'a str>; 2],
    /// The alias and the iterators.
    pub names: Span,
    pub source: Snippet<'a>,
}

pub fn loop_head(value: Snippet<'_>) -> Option<LoopHead<'_>> {
    use rules::for_head::{Part, scan};
    let (mut alias, mut iterators, mut names) = (value, [None; 2], 0..0);
    for part in scan(value.text) {
        let text = value.part(part.range());
        match part.rule {
            Part::for_alias => (alias, names) = (text, part.range()),
            Part::for_iterator => {
                let is_second = iterators[0].is_some();
                iterators[usize::from(is_second)] =
                    (!is_second || !text.text.is_empty()).then(|| text.trim().text);
                // Vue trims an alias only if iterators follow it.
                (alias, names.end) = (alias.trim(), part.end);
            }
            Part::for_source => {
                let (names, source) = (value.span_of(names), text.trim());
                return Some(LoopHead { alias, iterators, names, source });
            }
        }
    }
    None
}

/// What `v-model` or `.sync` assigns to, as Vue finds it by a dot or a bracket.
pub fn model_target(written: &str) -> ModelTarget<'_> {
    use rules::model_target::Part;
    let code = ecma::trim(written);
    let (mut object, mut has_brackets) = ("", false);
    // The last outermost pair of brackets holds the key.
    let (mut depth, mut open, mut close) = (0, 0..1, 0);
    for part in model_target_parts(code) {
        match (part.rule, depth) {
            (Part::model_object, _) => object = part.text(code),
            (Part::model_key, _) => return ModelTarget::Dotted { object, name: part.text(code) },
            (Part::open_bracket, 0) => (depth, open) = (1, part.range()),
            (Part::open_bracket, _) => depth += 1,
            (Part::close_bracket, 1) => (depth, close) = (0, part.start),
            (Part::close_bracket, 2..) => depth -= 1,
            (Part::close_bracket | Part::model_string, _) => {}
        }
        has_brackets = true;
    }
    let (object, key) = (&code[..open.start], code.get(open.end..close).unwrap_or_default());
    if has_brackets { ModelTarget::Indexed { object, key } } else { ModelTarget::Variable(written) }
}

/// The semicolons at which Vue splits a static style.
fn style_separators(style: &str) -> impl Iterator<Item = Range<usize>> {
    use rules::style::{Part, scan};
    scan(style).filter_map(|found| match found.rule {
        Part::semicolon => Some(found.range()),
        Part::style_run | Part::before_close_paren => None,
    })
}

/// Each property of a static style, and its value, as Vue finds them.
pub fn style_declarations(style: &str) -> Vec<(&str, &str)> {
    use rules::declaration::{Part, scan};
    let mut start = 0;
    let ends = style_separators(style).chain(std::iter::once(style.len()..style.len()));
    let written = ends.map(move |end| &style[std::mem::replace(&mut start, end.end)..end.start]);
    let declarations = written.filter(|text| !text.is_empty()).filter_map(|text| {
        let (mut property, mut value) = (None, None);
        scan(text).for_each(|part| match part.rule {
            Part::property => property = Some(ecma::trim(part.text(text))),
            Part::property_value => value = Some(ecma::trim(part.text(text))),
        });
        property.zip(value)
    });
    declarations.collect()
}
