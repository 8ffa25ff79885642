//! Checks and rewrites the JavaScript in Vue 2 templates.
