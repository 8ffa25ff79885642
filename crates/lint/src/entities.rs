//! Text has too many entities decoded, and attributes too few.

use vuepeg_ast::{AttributeForm, Code, Element, Expr};
use vuepeg_grammar::{Rule, scan};

use crate::Linter;

/// Each thing that looks like an entity, between the text before it and the text after it.
fn entities(text: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let matches = text.contains('&').then(|| scan(Rule::text_entities, text));
    let entities = matches.into_iter().flatten().filter(|found| found.rule == Rule::entity);
    entities.map(|found| (&text[..found.start], found.text(text), &text[found.end..]))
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
        for (before, entity, after) in entities(self.source(value.span)) {
            let is_escape = matches!(entity, "&lt" | "&gt" | "&amp" | "&quot" | "&nbsp")
                || entity.starts_with("&#");
            let is_parameter = after.starts_with('=') && !before.ends_with(' ');
            let is_unmeant = match decoding(entity) {
                Decoded::Not => false,
                Decoded::Partly => true,
                Decoded::Wholly => !entity.ends_with(';') && (is_parameter || !is_escape),
            };
            if is_unmeant {
                self.warn_at(Code::EntityInExpression, entity, value.span);
            }
        }
    }

    pub(crate) fn entities_in_attributes(&mut self, element: &Element<'a>) {
        for attribute in element.attributes {
            // The browser reads `srcdoc` as HTML, and the other two are code.
            let is_text = !matches!(attribute.name, "srcdoc" | "slot-scope" | "scope");
            if !(element.verbatim || is_text && attribute.form == AttributeForm::Plain) {
                continue;
            }
            let query = attribute.value.find('?').unwrap_or(usize::MAX);
            for (before, entity, after) in entities(attribute.value) {
                let is_parameter = after.starts_with('=') || before.len() > query;
                // `&amp;copy;` asks for the text `&copy;`.
                if (entity.ends_with(';') || !is_parameter)
                    && self.as_written(entity) == entity
                    && decoding(entity) == Decoded::Wholly
                {
                    self.warn_at(Code::EntityInAttribute, entity, attribute.span);
                }
            }
        }
    }
}

pub(crate) fn has_entity(text: &str) -> bool {
    entities(text).any(|(_, entity, after)| {
        (entity.ends_with(';') || !after.starts_with('=')) && decoding(entity) == Decoded::Wholly
    })
}
