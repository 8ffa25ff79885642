//! A file for each directive or special attribute. `element.rs` has the order in which they run.

mod class;
mod identity;
mod remaining;
mod style;
mod v_bind;
mod v_for;
mod v_if;
mod v_model;
mod v_on;
mod v_pre;
mod v_slot;

pub(crate) use v_slot::may_receive_slots;
