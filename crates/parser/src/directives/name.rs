//! Takes a directive's name apart: `v-name:argument.modifier`.

use vuepeg_ast::{Attribute, AttributeForm, Form, ecma};
use vuepeg_grammar::{Match, Rule, scan};

use crate::Parser;

pub(super) struct DirectiveName<'a> {
    pub kind: Kind<'a>,
    /// Without the brackets of a dynamic one.
    pub argument: Option<&'a str>,
    pub dynamic: bool,
    /// Each once, in the order of an object's keys.
    pub modifiers: &'a [&'a str],
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Bind,
    On,
    Named(&'a str),
}

impl DirectiveName<'_> {
    pub fn has_modifier(&self, name: &str) -> bool {
        self.modifiers.contains(&name)
    }

    pub fn form(&self) -> Form {
        if self.dynamic { Form::Dynamic } else { Form::Argument }
    }
}

/// An argument's text, and whether it is dynamic.
pub(super) fn argument(found: Match, input: &str) -> (&str, bool) {
    match found.rule {
        Rule::dynamic_argument => (&input[found.start + 1..found.end - 1], true),
        _ => (found.text(input), false),
    }
}

impl<'a> Parser<'a, '_> {
    /// `None` for a plain attribute.
    #[inline]
    pub(super) fn directive_name(&self, attribute: &Attribute<'a>) -> Option<DirectiveName<'a>> {
        let name = attribute.name;
        let (kind, argument) = match attribute.form {
            AttributeForm::Plain => return None,
            AttributeForm::SimpleBind => (Kind::Bind, Some(&name[":".len()..])),
            AttributeForm::SimpleOn | AttributeForm::SimpleOnMethod => {
                (Kind::On, Some(&name["@".len()..]))
            }
            AttributeForm::SimpleDirective => (Kind::Named(&name["v-".len()..]), None),
            AttributeForm::Slot | AttributeForm::Directive => {
                return Some(self.full_directive_name(name));
            }
        };
        Some(DirectiveName { kind, argument, dynamic: false, modifiers: &[] })
    }

    fn full_directive_name(&self, written: &'a str) -> DirectiveName<'a> {
        let (head, modifiers) = self.split_modifiers(written);
        let mut name =
            DirectiveName { kind: Kind::Named(""), argument: None, dynamic: false, modifiers };
        for part in scan(Rule::directive_parts, head) {
            match part.rule {
                Rule::bind_prefix => name.kind = Kind::Bind,
                Rule::on_prefix => name.kind = Kind::On,
                Rule::directive_name => name.kind = Kind::Named(part.text(head)),
                _ => {
                    let (text, dynamic) = argument(part, head);
                    (name.argument, name.dynamic) = (Some(text), dynamic);
                }
            }
        }
        name
    }

    fn split_modifiers(&self, written: &'a str) -> (&'a str, &'a [&'a str]) {
        if !written.contains('.') {
            return (written, &[]);
        }
        let (mut head, mut stray_dots, mut modifiers) = ("", 0, Vec::new());
        for part in scan(Rule::directive_modifiers, written) {
            match part.rule {
                Rule::directive_head => head = part.text(written),
                Rule::modifier => modifiers.push(part.text(written)),
                _ => stray_dots += 1,
            }
        }
        if stray_dots > 0 {
            head = self.tree.concat(&[head, &".".repeat(stray_dots)]);
        }
        ecma::assign_to_object(&mut modifiers, |modifier| *modifier);
        (head, self.tree.arena.alloc_slice_copy(&modifiers))
    }
}
