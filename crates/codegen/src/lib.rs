//! Generates Vue 2 render functions.
