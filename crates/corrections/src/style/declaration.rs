use vuepeg_base::Snippet;

/// What else may set the element's style.
#[derive(Clone, Copy)]
pub struct StylePlace {
    pub has_show: bool,
    pub has_binding: bool,
    /// The component may be given a v-show.
    pub is_root: bool,
}

#[derive(Clone)]
pub struct Declaration<'a> {
    pub property: String,
    /// The earlier ones are fallbacks.
    pub values: Vec<String>,
    pub(super) written: Snippet<'a>,
}
