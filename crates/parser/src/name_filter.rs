//! Tells at once that an element lacks an attribute. Each is asked for some thirty, and has two or three.

use vuepeg_ast::{Attribute, AttributeForm};

/// These get a bit each. Any other name can be asked for too, but is then searched for.
const NAMES: [&str; 9] = [
    "v-pre",
    "v-for",
    "v-if",
    "v-else",
    "v-else-if",
    "v-once",
    "slot-scope",
    "inline-template",
    "scope",
];
/// So do these, and their `v-bind` forms.
const BOUND_NAMES: [&str; 6] = ["class", "style", "key", "ref", "slot", "is"];

const OTHER_NAME: u8 = 0;
const SLOT_DIRECTIVE: u8 = 1;
const HASHES: usize = 1024;

/// The place of a name's bit, by its hash.
const PLACES: [u8; HASHES] = {
    let mut places = [OTHER_NAME; HASHES];
    let (mut place, mut index) = (SLOT_DIRECTIVE, 0);
    while index < NAMES.len() {
        place += 1;
        places[hash("", NAMES[index])] = place;
        index += 1;
    }
    index = 0;
    while index < BOUND_NAMES.len() {
        let name = BOUND_NAMES[index];
        places[hash("", name)] = place + 1;
        places[hash(":", name)] = place + 2;
        places[hash("v-bind:", name)] = place + 2;
        (place, index) = (place + 2, index + 1);
    }
    places
};

/// Of the length and the last two bytes. For a constant name this is a constant.
#[inline(always)]
pub(crate) const fn hash(prefix: &str, name: &str) -> usize {
    let [.., before, last] = *name.as_bytes() else { return 0 };
    ((prefix.len() + name.len()) * 97 + before as usize * 29 + last as usize) % HASHES
}

/// A set of attribute names that may hold more than was put in.
#[derive(Clone, Copy, Default)]
pub(crate) struct NameFilter(u32);

impl NameFilter {
    #[inline(always)]
    pub fn with(self, attribute: &Attribute) -> Self {
        let is_slot = u32::from(attribute.form == AttributeForm::Slot);
        Self(self.0 | 1 << PLACES[hash("", attribute.name)] | is_slot << SLOT_DIRECTIVE)
    }

    #[inline(always)]
    pub fn may_have(self, prefix: &str, name: &str) -> bool {
        debug_assert!(name.len() >= 2, "the hash would miss the end of the prefix");
        self.0 & 1 << PLACES[hash(prefix, name)] != 0
    }

    pub fn has_slot_directive(self) -> bool {
        self.0 & 1 << SLOT_DIRECTIVE != 0
    }
}
