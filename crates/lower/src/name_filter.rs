//! Tells at once that an element lacks an attribute. Lowering looks up about 30 names on each
//! element, and most have two or three.

use vuepeg_ast::DirectiveKind;
use vuepeg_render_tree::Attribute;

/// These get a bit each, and another for their bound form. All other names share two.
#[rustfmt::skip]
const NAMES: [&str; 15] = [
    "v-pre", "v-for", "v-if", "v-else", "v-else-if", "v-once", "slot-scope", "inline-template", "scope",
    "class", "style", "key", "ref", "slot", "is",
];
const BOUND: u8 = 16;
const SLOT_DIRECTIVE: u8 = 32;
const HASHES: usize = 1024;

/// The place of a name's bit, by its hash.
const PLACES: [u8; HASHES] = {
    let (mut places, mut index) = ([0; HASHES], 0);
    while index < NAMES.len() {
        places[hash(NAMES[index])] = index as u8 + 1;
        index += 1;
    }
    places
};

/// Of the length and the last two bytes. For a constant name this is a constant.
#[inline(always)]
pub(crate) const fn hash(name: &str) -> usize {
    let [.., before, last] = *name.as_bytes() else { return 0 };
    (name.len() * 97 + before as usize * 29 + last as usize) % HASHES
}

/// A set of attribute names that may hold more than was put in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NameFilter(u64);

impl NameFilter {
    pub fn of(attributes: &[Attribute]) -> Self {
        attributes.iter().fold(Self::default(), Self::with)
    }

    #[inline(always)]
    pub fn with(self, attribute: &Attribute) -> Self {
        let place = match attribute.bound_name() {
            Some(name) => PLACES[hash(name)] + BOUND,
            None if attribute.is(DirectiveKind::Slot) => SLOT_DIRECTIVE,
            None => PLACES[hash(attribute.name)],
        };
        Self(self.0 | 1 << place)
    }

    #[inline(always)]
    pub fn may_have(self, name: &str) -> bool {
        self.0 & 1 << PLACES[hash(name)] != 0
    }

    #[inline(always)]
    pub fn may_bind(self, name: &str) -> bool {
        self.0 & 1 << (PLACES[hash(name)] + BOUND) != 0
    }

    pub fn has_slot_directive(self) -> bool {
        self.0 & 1 << SLOT_DIRECTIVE != 0
    }
}
