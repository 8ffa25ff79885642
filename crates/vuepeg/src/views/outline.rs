//! The tree for people: a line for each node, indented by depth.

use std::fmt::Write;

use vuepeg_ast::{Child, ElementId, Text, TextKind, deeper, ecma};

use crate::pipeline::Compilation;

pub(crate) fn outline(compilation: &Compilation) -> String {
    let mut outline = Outline { compilation, text: String::new() };
    compilation.tree.root.into_iter().for_each(|root| outline.element(root, 0, ""));
    outline.text
}

struct Outline<'c, 'a> {
    compilation: &'c Compilation<'a>,
    text: String,
}

impl Outline<'_, '_> {
    fn element(&mut self, id: ElementId, depth: usize, label: &str) {
        let element = &self.compilation.tree[id];
        let mut tag = format!("{label}<{}", element.tag);
        for attribute in element.attributes {
            tag += &format!(" {}", attribute.name.escape_debug());
            if attribute.has_value {
                tag += &format!("={}", ecma::quoted(attribute.value));
            }
        }
        let mark = self.compilation.statics.of(id);
        let is_root = mark.is_root == Some(true);
        let marks = [
            (is_root, "static root"),
            (mark.is_static == Some(true) && !is_root, "static"),
            (mark.in_loop == Some(true), "in a loop"),
        ];
        self.line(depth, &(tag + ">"), &marks);
        for child in element.children {
            match child {
                Child::Element(child) => deeper(|| self.element(*child, depth + 1, "")),
                Child::Text(text) => self.text_node(text, depth + 1, mark.children_marked),
            }
        }
        for slot in element.scoped_slots() {
            deeper(|| self.element(slot, depth + 1, "scoped slot "));
        }
        for branch in element.branches() {
            self.element(branch.element, depth, "or ");
        }
    }

    fn text_node(&mut self, text: &Text, depth: usize, is_marked: bool) {
        let (label, is_static) = match text.kind {
            TextKind::Plain => ("text", is_marked),
            TextKind::Comment => ("comment", is_marked),
            TextKind::Interpolated(_) => ("interpolation", false),
        };
        self.line(depth, &format!("{label} {}", ecma::quoted(text.text)), &[(is_static, "static")]);
    }

    fn line(&mut self, depth: usize, node: &str, marks: &[(bool, &str)]) {
        let marks: Vec<_> =
            marks.iter().filter(|(is_set, _)| *is_set).map(|(_, name)| *name).collect();
        let marks =
            if marks.is_empty() { String::new() } else { format!("  [{}]", marks.join(", ")) };
        writeln!(self.text, "{:1$}{node}{marks}", "", depth * 2).expect("a String takes any text");
    }
}
