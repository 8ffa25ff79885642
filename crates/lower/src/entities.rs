//! Entities in static attributes. The parser has decoded the five that Vue knows.

use vuepeg_base::{Cause, Code, Snippet, is_boolean_attribute, is_enumerated_attribute};
use vuepeg_corrections::{decode_attribute, undecoded_entities};
use vuepeg_parser::{DELIMITERS, StartTag};
use vuepeg_render_tree::AttributeKind::{LongBinding, ShortBinding, Static};
use vuepeg_render_tree::{Attribute, Attributes, BuiltIn, ElementKind, Special};

use crate::lowerer::Lowerer;

impl<'a> Lowerer<'a, '_> {
    /// Decodes the others, on a plain element.
    pub(crate) fn decode_entities(&mut self, tag: &StartTag, attributes: &mut [Attribute<'a>]) {
        let all = Attributes::new(attributes);
        let is_verbatim = self.in_v_pre || all.has(BuiltIn::Pre);
        let has_is = [Static, ShortBinding, LongBinding].iter().any(|it| all.has(it(Special::Is)));
        // A component may hand its prop to v-html, as one for icon fonts does.
        let takes_props = match tag.facts.kind() {
            ElementKind::SlotOutlet => true,
            kind => !is_verbatim && (has_is || kind == ElementKind::Component),
        };
        for attribute in attributes {
            let by_vue = attribute.value;
            let is_text = match attribute.kind {
                // The browser reads it as HTML.
                _ if attribute.name == "srcdoc" => false,
                _ if is_verbatim => true,
                // These are code, or have to match a name in a script or in a prop.
                Static(
                    Special::SlotScope | Special::Slot | Special::Ref | Special::Key | Special::Is,
                ) => false,
                Static(Special::Scope) => tag.facts.kind() != ElementKind::Template,
                _ => attribute.directive.is_none(),
            };
            if !is_text || !by_vue.is_written() || !by_vue.text.contains('&') {
                continue;
            }
            let written = Snippet::source(self.tree.source).part(by_vue.span.range());
            let entities = undecoded_entities(written, by_vue);
            if entities.is_empty() {
                continue;
            }
            let decoded = decode_attribute(self.tree.arena, written);
            if is_boolean_attribute(attribute.name)
                || is_enumerated_attribute(attribute.name) && decoded.text != "false"
            {
                continue;
            }
            if !takes_props {
                attribute.value = decoded;
            }
            for entity in entities {
                if !takes_props {
                    self.remark(Code::EntityInAttribute.into(), entity);
                } else if matches!(attribute.kind, Static(Special::Class | Special::Style)) {
                    self.remark(Cause::ENTITY_ON_COMPONENT, entity);
                }
            }
        }
    }

    /// As in `title="&#123;&#123; a }}"`, where the author means the text.
    pub(crate) fn has_escaped_delimiters(&self, attribute: &Attribute) -> bool {
        let (open, close) = self.options.parse.delimiters.unwrap_or(DELIMITERS);
        let value = attribute.value;
        let written = &self.tree.source[value.span.range()];
        // Vue decodes the angle brackets itself.
        let is_escaped =
            |it: &str| !written.contains(it) && !it.contains(['<', '>', '&', '"', '\'']);
        value.is_written() && (is_escaped(open) || is_escaped(close))
    }
}
