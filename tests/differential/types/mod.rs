//! Types as people write them.

#![allow(dead_code, reason = "the values are parsed and never read")]

/// Gives each item the three derives.
macro_rules! types {
    ($($item:item)*) => {$(
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
        #[tool(allow(undocumented, untyped))]
        $item
    )*};
}

mod enums;
mod limits;
mod mixed;
mod structs;

pub use enums::*;
pub use limits::*;
pub use mixed::*;
pub use structs::*;
