//! The heap and the stack that a call takes. This target has an allocator of its own.

#![allow(dead_code, reason = "the values are parsed and never read")]

/// Declares tools whose documentation does not matter.
macro_rules! tool {
    ($($item:item)*) => {$(
        /// A tool
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
        #[tool(allow(undocumented, untyped))]
        $item
    )*};
}

/// Declares types for use inside tools.
macro_rules! typed {
    ($($item:item)*) => {$(
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
        #[tool(allow(undocumented, untyped))]
        $item
    )*};
}

mod allocator;
mod heap;
mod stack;
