//! Finds what never changes in a Vue 2 template.
