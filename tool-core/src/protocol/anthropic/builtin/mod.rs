//! Anthropic's own tools: one const for each `type`.
//!
//! Each is a [`BuiltinTool`], whose const methods set its options. [`Bash`], [`TextEditor`],
//! [`Memory`], [`Computer`] and [`Browser`] are the checked inputs of those that a program runs.
//!
//! ```
//! use tool_core::{Tools, builtin, tools};
//!
//! const TOOLS: Tools = tools![
//!     { builtin::BASH_20250124 },
//!     { builtin::WEB_SEARCH_20260318.max_uses(3).allowed_domains(&["docs.rs"]) },
//!     { builtin::BROWSER_TOOLSET_20260801.enable(&["read_console"]) },
//!     { builtin::MCP_TOOLSET.server("tracker").only(&["search"]) },
//!     { builtin::raw("draw", r#"{"type": "draw_20290101"}"#).beta("draw-2029-01-01") },
//! ];
//!
//! assert_eq!(TOOLS.betas(), ["mcp-client-2025-11-20", "draw-2029-01-01"]);
//! ```

mod json;
mod offered;
mod options;
mod raw;
mod row;
mod table;
mod tool;
mod toolset;
mod values;

pub use super::inputs::*;
pub(crate) use offered::ClientTool;
pub(super) use raw::{apply_rules_of_type, name_of};
pub use table::*;
pub use tool::BuiltinTool;

/// Any entry, as the text of its JSON object: a tool or a version that has no const yet.
///
/// `name` is what the array's compile-time checks know it by, and becomes the entry's `name`. A
/// toolset has no such key: give the start of its `type`, such as `"browser"`, or its MCP server's
/// name. The text is parsed and checked at first use.
pub const fn raw(name: &'static str, json: &'static str) -> BuiltinTool {
    BuiltinTool { name, ..BuiltinTool::new(&table::RAW).json_options(json) }
}

/// Whether a built-in tool that the program runs has this name. A server tool's calls are never
/// `tool_use` blocks.
pub(crate) fn is_name(name: &str) -> bool {
    table::ROWS.iter().any(|row| row.name == name && row.is_client)
}
