//! Removes `with(this)`: each free name becomes a property of the component, and the code can then be strict.

mod parsed;
mod qualifier;

pub use parsed::remove_with;
pub use qualifier::{Context, Qualifier, is_borrowed_from_parent};
