//! Finds what never changes in a Vue 2 template. Marks are side tables: the tree stays as it is.

mod blocks;
mod server;
mod slots;
mod statics;

pub use blocks::{
    BlockMark, BlockMarks, Hazards, Kind, Obstacle, Obstacles, RESERVED_PREFIX, Reason,
    find_obstacles, is_enforced, mark_blocks,
};
pub use server::{ServerMark, ServerMarks, dropped_binding, mark_server};
pub use slots::{SlotRuntime, SlotUpdates, Slots};
pub use statics::{StaticMark, StaticMarks, mark_static};
