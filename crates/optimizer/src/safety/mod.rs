//! The safety rules of blocks and skipping. `tests/blocks/safety-rules.test.js` shows that each is needed.

mod captures;
mod hazards;
mod reason;
mod rules;

pub use captures::Captures;
pub use hazards::{Hazards, Hoisting, RESERVED_PREFIX};
pub(crate) use reason::explained;
pub use reason::{Hazard, Reason, is_enforced};
pub use rules::{has_ref, hazard_for_children};
