//! Text has too many entities decoded, and attributes too few.

use vuepeg_base::{Code, Snippet};
use vuepeg_grammar::text_entities;
use vuepeg_render_tree::{Element, Expr};

use super::linter::Linter;

/// Each thing that looks like an entity, between the text before it and the text after it.
fn entities(text: Snippet<'_>) -> impl Iterator<Item = (&str, Snippet<'_>, &str)> {
    let ranges = text_entities(text.text).into_iter().flatten();
    ranges.map(move |it| (&text.text[..it.start], text.part(it.clone()), &text.text[it.end..]))
}

#[derive(PartialEq)]
enum Decoded {
    Not,
    /// Only the start is an entity, as in `&region`.
    Partly,
    Wholly,
}

fn decoding(entity: &str) -> Decoded {
    // In an attribute, HTML decodes no name that runs on into a word.
    match (htmlize::unescape(entity) != entity, htmlize::unescape_attribute(entity) != entity) {
        (false, _) => Decoded::Not,
        (true, false) => Decoded::Partly,
        (true, true) => Decoded::Wholly,
    }
}

impl<'a> Linter<'a, '_> {
    pub(crate) fn entities_in_interpolation(&mut self, value: Expr) {
        for (before, found, after) in entities(self.written(value.span)) {
            let entity = found.text;
            let is_escape = matches!(entity, "&lt" | "&gt" | "&amp" | "&quot" | "&nbsp")
                || entity.starts_with("&#");
            let is_parameter = after.starts_with('=') && !before.ends_with(' ');
            let is_unmeant = match decoding(entity) {
                Decoded::Not => false,
                Decoded::Partly => true,
                Decoded::Wholly => !entity.ends_with(';') && (is_parameter || !is_escape),
            };
            if is_unmeant {
                self.warn_at(Code::EntityInExpression, found);
            }
        }
    }

    pub(crate) fn entities_in_attributes(&mut self, element: &Element<'a>) {
        for attribute in element.attributes {
            // The browser reads `srcdoc` as HTML, and the other two are code.
            let is_text = !matches!(attribute.name, "srcdoc" | "slot-scope" | "scope");
            // A component may hand its prop to v-html, as one for icon fonts does.
            let is_prop =
                element.may_be_component() && !matches!(attribute.name, "class" | "style");
            if !(element.verbatim || is_text && !is_prop && attribute.directive.is_none()) {
                continue;
            }
            let query = attribute.value.find('?').unwrap_or(usize::MAX);
            for (before, found, after) in entities(attribute.value_snippet()) {
                let entity = found.text;
                let is_parameter = after.starts_with('=') || before.len() > query;
                // `&amp;copy;` asks for the text `&copy;`.
                if (entity.ends_with(';') || !is_parameter)
                    && (!found.is_written() || self.source(found.span) == entity)
                    && decoding(entity) == Decoded::Wholly
                {
                    self.warn_at(Code::EntityInAttribute, found);
                }
            }
        }
    }
}

pub(crate) fn has_entity(text: &str) -> bool {
    entities(Snippet::source(text)).any(|(_, Snippet { text: entity, .. }, after)| {
        (entity.ends_with(';') || !after.starts_with('=')) && decoding(entity) == Decoded::Wholly
    })
}
