//! What is known of one piece.

use crate::names::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts<'a> {
    pub validity: Validity,
    pub shape: Shape,
    /// Whether it uses the `this` or the `arguments` of the function around it.
    pub uses_this: bool,
    /// Never true for newer code. Only the quick reader sets it, so it is false for some ES5 too.
    pub is_surely_es5: bool,
    /// In the order of the text.
    pub names: &'a [Name],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Validity {
    /// Not JavaScript in its role, so nothing else is known. The whole code may still be valid:
    /// `{{ ...list }}` is.
    Unreadable,
    /// Valid alone, but only the whole code tells whether it is valid there.
    ValidAlone,
    /// Valid wherever its role is asked for, in sloppy code and in a module, and within the limits.
    SelfContained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Function,
    /// `a, b`
    Sequence,
    Other,
}

impl Facts<'_> {
    pub const UNREADABLE: Facts<'static> = Facts {
        validity: Validity::Unreadable,
        shape: Shape::Other,
        uses_this: false,
        is_surely_es5: false,
        names: &[],
    };
    pub const SELF_CONTAINED: Facts<'static> =
        Facts { validity: Validity::SelfContained, is_surely_es5: true, ..Self::UNREADABLE };

    pub fn is_self_contained(self) -> bool {
        self.validity == Validity::SelfContained
    }

    /// `None` if it is unreadable.
    pub fn readable(self) -> Option<Self> {
        (self.validity != Validity::Unreadable).then_some(self)
    }
}
