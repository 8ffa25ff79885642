use vuepeg_base::{Cause, Snippet};

/// Takes a correction, or a warning about what is left as it is.
pub type Remarks<'r, 'a> = &'r mut dyn FnMut(Cause, Snippet<'a>);
