use vuepeg_base::{Snippet, deeper};

use crate::nodes::{Attribute, Comment, Directive, Element, Interpolation, Node};

/// Visits a tree in the order of the source. Override the methods for what you look for, and start
/// it with [`walk_nodes`].
pub trait Visitor<'a> {
    /// An override calls [`walk_element`] to go on to the attributes and children.
    fn element(&mut self, element: &'a Element<'a>) {
        walk_element(self, element);
    }

    /// An override calls [`walk_attribute`] to go on to the directive.
    fn attribute(&mut self, attribute: &'a Attribute<'a>) {
        walk_attribute(self, attribute);
    }

    /// Called for each attribute that is a directive.
    fn directive(&mut self, _directive: &'a Directive<'a>) {}

    /// Called for text, white space too.
    fn text(&mut self, _text: &'a Snippet<'a>) {}

    /// Called for each `{{ … }}`.
    fn interpolation(&mut self, _interpolation: &'a Interpolation<'a>) {}

    /// Called for each comment.
    fn comment(&mut self, _comment: &'a Comment<'a>) {}
}

/// Visits each node.
pub fn walk_nodes<'a, V: Visitor<'a> + ?Sized>(visitor: &mut V, nodes: &'a [Node<'a>]) {
    for node in nodes {
        match node {
            Node::Element(element) => deeper(|| visitor.element(element)),
            Node::Text(text) => visitor.text(text),
            Node::Interpolation(interpolation) => visitor.interpolation(interpolation),
            Node::Comment(comment) => visitor.comment(comment),
        }
    }
}

/// Visits the element's attributes, then its children.
pub fn walk_element<'a, V: Visitor<'a> + ?Sized>(visitor: &mut V, element: &'a Element<'a>) {
    element.attributes.iter().for_each(|attribute| visitor.attribute(attribute));
    walk_nodes(visitor, element.children);
}

/// Visits the attribute's directive, if it is one.
pub fn walk_attribute<'a, V: Visitor<'a> + ?Sized>(visitor: &mut V, attribute: &'a Attribute<'a>) {
    attribute.directive.into_iter().for_each(|directive| visitor.directive(directive));
}
