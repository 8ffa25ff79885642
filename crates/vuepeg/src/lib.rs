//! A fast Vue 2 template compiler.
