//! The names that mean something to the compiler. Each is spelled here, and compared as an enum elsewhere.

macro_rules! names {
    ($(#[$doc:meta])* $list:ident { $($variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $list { $(#[doc = concat!("`", $name, "`")] $variant,)* }

        impl $list {
            pub const NAMES: &[&str] = &[$($name),*];

            #[inline]
            pub fn of(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

names! {
    /// A directive of Vue's own, by its name without `v-`.
    BuiltIn {
        If = "if",
        Else = "else",
        ElseIf = "else-if",
        For = "for",
        Show = "show",
        Model = "model",
        Text = "text",
        Html = "html",
        Bind = "bind",
        On = "on",
        Once = "once",
        Slot = "slot",
        Pre = "pre",
        Cloak = "cloak",
    }
}

names! {
    /// An attribute that some stage looks up by its name.
    Special {
        Class = "class",
        Style = "style",
        Key = "key",
        Ref = "ref",
        Is = "is",
        InlineTemplate = "inline-template",
        Slot = "slot",
        SlotScope = "slot-scope",
        Scope = "scope",
        Name = "name",
        Type = "type",
        Value = "value",
        TrueValue = "true-value",
        FalseValue = "false-value",
        PropObject = "v-bind.prop",
    }
}

impl BuiltIn {
    /// Whether it gives an element its value or its content, and so has an [`Expansion`](crate::Expansion).
    pub fn expands(self) -> bool {
        matches!(self, Self::Model | Self::Text | Self::Html)
    }
}
