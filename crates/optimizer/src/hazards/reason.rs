//! Why an element is rebuilt on every render, and what its author can do about it.

use vuepeg_base::Span;

/// A reason, and the place of its cause.
pub type Hazard = (Reason, Span);

/// Declares an enum whose cases have words for `vuepeg explain`.
macro_rules! explained {
    ($enum:ident; $($variant:ident $name:literal: $why:literal, $fix:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $enum {
            $($variant,)*
        }

        impl $enum {
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub fn why(self) -> &'static str {
                match self { $(Self::$variant => $why,)* }
            }

            pub fn fix(self) -> Option<&'static str> {
                match self { $(Self::$variant => $fix,)* }
            }
        }
    };
}
pub(crate) use explained;

const OWN_COMPONENT: Option<&str> =
    Some("move a large part of it into a component of its own, where it can be a block");
const ROW_COMPONENT: Option<&str> =
    Some("make each item of the list a component, so that only those that change are rendered");

explained! {
    Reason;
    Root "root": "the root element is always new", None;
    HoldsRebuilt "holds-rebuilt": "it holds something that is rebuilt", None;
    Component "component": "it may be a component, which decides for itself when to render", None;
    SlotContent "slot-content": "it is slot content, which the component may copy or change", None;
    SlotOutlet "slot-outlet": "the parent decides what a <slot> holds", None;
    SlotAttribute "slot-attribute": "it is marked as slot content, but its parent is no component",
        Some("remove the slot attribute, unless a custom element needs it");
    InlineTemplate "inline-template": "it is an inline template", Some("give the component a template of its own");
    Model "v-model": "with v-model, Vue resets the control on every render", ROW_COMPONENT;
    InputType "input-type": "Vue replaces an input when its type changes", Some("use v-if with an input of each type");
    BindObject "v-bind-object": "the object of v-bind may hold anything, even an `is` that makes it a component",
        Some("bind each attribute by name");
    OnObject "v-on-object": "the object of v-on may hold any listener", Some("bind each listener by name");
    DynamicArgument "dynamic-argument": "a dynamic argument may name anything", Some("write the name out");
    Directive "directive": "a custom directive may have hooks that run on every render", ROW_COMPONENT;
    ReplacedContent "replaced-content": "v-html or v-text replaces the children", Some("remove the children");
    ForeignObject "foreign-object": "<foreignObject> changes the namespace of what it holds", OWN_COMPONENT;
    OnceInLoop "v-once-in-loop": "in a v-for, or where it reads a slot's props, Vue builds a v-once on every render and only skips its patch",
        Some("if its values never change, remove v-once: a block also skips the building");
    Pre "v-pre": "Vue caches v-pre only outside v-for, and only if it holds an element", None;
    AssignedAlias "assigned-alias": "a handler uses a v-for variable that the template assigns to",
        Some("assign to a property of the item instead");
    HandlerContext "handler-context": "a handler depends on where it is created, through `this`, `arguments` or a call",
        Some("write the handler as a method, or as a plain call");
    Unreadable "unreadable": "an expression is not plain JavaScript", Some("move it into a method or a computed property");
    Functional "functional": "a functional template has no instance to keep vnodes in", None;
    ReservedName "reserved-name": "the template has a name that starts with `_$`, as generated names do", Some("rename it");
}

impl Reason {
    pub fn fix_needs_a_loop(self) -> bool {
        self.fix() == ROW_COMPONENT
    }

    pub(crate) fn first(hazards: impl IntoIterator<Item = Option<Hazard>>) -> Option<Hazard> {
        hazards.into_iter().flatten().find(|(reason, _)| reason.is_enforced())
    }

    pub(super) fn is_enforced(self) -> bool {
        is_enforced(self.name())
    }
}

/// Always true without the `drop-safety-rule` feature. With it, a test drops one rule at a time,
/// to see that the differential test notices.
pub fn is_enforced(rule: &str) -> bool {
    !cfg!(feature = "drop-safety-rule")
        || std::env::var_os("VUEPEG_TEST_DROP_RULE").is_none_or(|it| it != rule)
}
