//! The one table of scopes. It fixes the order in which `v-for`, `v-if`, `v-once` and a slot's function wrap each
//! element, and so which variables each expression sees. The generator writes what the table says.
//!
//! ```text
//! <li v-for="row in rows" v-if="row.ok"/>              Loop, Chain         the test sees `row`
//! <template v-for="c in cols" v-if="ok" #[c]="p"/>     Chain, Loop, Slot   the test sees neither `c` nor `p`
//! ```

mod build;
mod mentions;
mod once;
mod order;
mod table;

pub use mentions::Mention;
pub use order::Wrapper;
pub use table::{OnceFault, ScopeId, Scopes};
