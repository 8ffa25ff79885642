//! The Node addon of vuepeg.
