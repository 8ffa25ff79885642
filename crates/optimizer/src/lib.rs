//! Finds the work that a render can spare. Each pass gives a table of marks, and leaves the tree as it is.
//!
//! The passes run in this order. Each opens with an example, and has a section in `docs/optimizer.md`.
//!
//! | pass | runs for | marks |
//! |---|---|---|
//! | statics | client code | trees that never change |
//! | server | server code | elements that can be written as strings |
//! | stale slots | all code | components whose scoped slots may change |
//! | blocks | `optimize: 'blocks'` | trees whose vnodes can be reused |
//! | skipping | `skipUnchangedChildren` | components that may skip a render |
//!
//! The last two don't read each other's marks. Both read the [`Hazards`].

mod blocks;
mod hazards;
mod obstacles;
mod server;
mod skipping;
mod stale_slots;
mod statics;

pub use blocks::{BlockMark, BlockMarks, Rendering, mark_blocks};
pub use hazards::{Hazards, RESERVED_PREFIX, Reason, is_enforced, uses_reserved_name};
pub use obstacles::{Obstacle, Obstacles};
pub use server::{ServerMark, ServerMarks, dropped_binding, mark_server};
pub use skipping::{LiteralProp, SkipMark, SkipMarks, mark_skipping};
pub use stale_slots::{SlotMark, SlotMarks, SlotRuntime, Slots, mark_stale_slots};
pub use statics::{StaticMark, StaticMarks, mark_static};
