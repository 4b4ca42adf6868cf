//! Mistakes in a type that would lose a constraint or an argument without a word.
//!
//! The derive calls these in the compiler, and first use calls them on what it could not see.

mod constraints;
mod fields;
mod flatten;
mod untagged;

pub use constraints::check_constraint;
pub(crate) use fields::check_can_be_buffered;
pub use fields::{
    check_buffered_field, check_custom_option, check_hidden_field, check_map_keys,
    check_not_endless,
};
pub(crate) use flatten::check_flattened_parts;
pub(super) use flatten::has_a_map;
pub use flatten::{
    check_beside_a_tag, check_in_a_closed_object, check_no_key_is_shared, check_no_key_is_taken,
    check_shares_an_object,
};
pub use untagged::check_not_shadowed;
