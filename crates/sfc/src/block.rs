//! One top-level element of a `.vue` file.

use std::borrow::Cow;
use std::ops::Range;

use vuepeg_grammar::{WrittenAttribute, attribute_entities};

#[derive(Debug)]
pub struct Block<'a> {
    pub tag: &'a str,
    pub start_tag: Range<usize>,
    /// Names and decoded values, as written. An attribute with no value has an empty one.
    pub attributes: Vec<(&'a str, Cow<'a, str>)>,
    /// A self-closed block has none.
    pub content_end: Option<usize>,
}

impl<'a> Block<'a> {
    pub(crate) fn new(
        source: &'a str,
        tag: &'a str,
        start_tag: Range<usize>,
        written: &[WrittenAttribute],
    ) -> Self {
        let attributes = written.iter().map(|attribute| {
            let value = attribute.value.clone().map_or("", |range| &source[range]);
            (&source[attribute.name.clone()], decode(value))
        });
        Self { tag, start_tag, attributes: attributes.collect(), content_end: None }
    }

    /// Of two attributes with one name, the later counts.
    pub fn attribute(&self, name: &str) -> Option<&Cow<'a, str>> {
        self.attributes.iter().rfind(|(written, _)| *written == name).map(|(_, value)| value)
    }

    pub fn non_empty_attribute(&self, name: &str) -> Option<&Cow<'a, str>> {
        self.attribute(name).filter(|value| !value.is_empty())
    }

    pub fn is_script_setup(&self) -> bool {
        self.tag == "script" && self.attribute("setup").is_some()
    }

    pub fn content(&self) -> Range<usize> {
        let start = self.start_tag.end;
        start..self.content_end.map_or(start, |end| end.max(start))
    }

    /// Vue de-indents every block but a script in JavaScript or TypeScript.
    pub fn is_deindented_by_default(&self) -> bool {
        let lang = self.attribute("lang").map_or("", |lang| lang);
        self.tag != "script" || !matches!(lang, "" | "js" | "jsx" | "ts" | "tsx")
    }
}

fn decode(value: &str) -> Cow<'_, str> {
    let Some(entities) = attribute_entities(value, || false) else { return Cow::Borrowed(value) };
    let (mut decoded, mut copied) = (String::new(), 0);
    for entity in entities {
        decoded.extend([&value[copied..entity.start], &htmlize::unescape(&value[entity.clone()])]);
        copied = entity.end;
    }
    Cow::Owned(decoded + &value[copied..])
}
