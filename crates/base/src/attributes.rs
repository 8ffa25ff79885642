//! Attributes whose value Vue's runtime doesn't write as it is given.

/// Vue writes its name as its value.
#[rustfmt::skip]
#[inline]
pub fn is_boolean_attribute(name: &str) -> bool {
    matches!(name,
        "allowfullscreen" | "async" | "autofocus" | "autoplay" | "checked" | "compact" | "controls" | "declare"
        | "default" | "defaultchecked" | "defaultmuted" | "defaultselected" | "defer" | "disabled" | "enabled"
        | "formnovalidate" | "hidden" | "indeterminate" | "inert" | "ismap" | "itemscope" | "loop" | "multiple"
        | "muted" | "nohref" | "noresize" | "noshade" | "novalidate" | "nowrap" | "open" | "pauseonexit"
        | "readonly" | "required" | "reversed" | "scoped" | "seamless" | "selected" | "sortable" | "truespeed"
        | "typemustmatch" | "visible")
}

/// Vue writes "true" for any text but "false".
pub fn is_enumerated_attribute(name: &str) -> bool {
    matches!(name, "contenteditable" | "draggable" | "spellcheck")
}
