//! Splits a .vue file into its blocks.
