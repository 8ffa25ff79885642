//! Builds the tree of a Vue 2 template from the grammar's matches.
