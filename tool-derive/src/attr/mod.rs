//! Reads attributes: ours, and those that serde and schemars act on.

mod doc;
mod item;
mod limits;
mod overrides;
mod schema;
mod syntax;
mod tool;

pub use doc::Text;
pub use item::{Item, items, split};
pub use limits::{Limit, is_limit};
pub use overrides::{apply_schemars_overrides, check_skipped};
pub use schema::SchemaAttrs;
pub use syntax::check_values;
pub use tool::{Place, ToolAttrs, WAIVERS, names_among};
