//! The vuepeg command, a Vue 2 template compiler.
