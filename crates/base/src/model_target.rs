//! What `v-model` or `.sync` assigns to, and the code that does it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModelTarget<'a> {
    Variable(&'a str),
    Dotted { object: &'a str, name: &'a str },
    Indexed { object: &'a str, key: &'a str },
    IndexedBySequence { object: &'a str, keys: &'a str },
}

impl<'a> ModelTarget<'a> {
    /// The parts of the code. A property is set through `$set`, so that Vue sees a new one.
    pub fn assignment(self, value: &'a str) -> [&'a str; 7] {
        match self {
            Self::Variable(name) => [name, "=", value, "", "", "", ""],
            Self::Dotted { object, name } => ["$set(", object, ", \"", name, "\", ", value, ")"],
            Self::Indexed { object, key } => ["$set(", object, ", ", key, ", ", value, ")"],
            Self::IndexedBySequence { object, keys } => {
                ["$set(", object, ", (", keys, "), ", value, ")"]
            }
        }
    }
}
