//! The tree of a Vue 2 template, its spans and its diagnostics.
