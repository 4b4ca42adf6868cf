//! The `anthropic-beta` header.

/// The versions of this beta replace each other, so a request names only the newest that it needs.
const MCP_CLIENT: &str = "mcp-client-";

/// What an MCP toolset needs if it pins its `tools`.
pub(super) const PINNED_MCP_TOOLS: &str = "mcp-client-2026-11-21";

/// What an MCP toolset needs if a `tool_addition` block defines it.
pub(super) const INLINE_MCP_TOOLSET: &str = "mcp-client-2026-09-15";

/// What a `tool_addition` or `tool_removal` block needs if it refers to a tool.
pub(super) const TOOL_CHANGES: &str = "mid-conversation-tool-changes-2026-07-01";

/// What a `tool_addition` block needs if it defines one.
pub(super) const INLINE_TOOLS: &str = "inline-tools-2026-09-15";

/// Each of the `needed` values once, in the order of first need.
pub(crate) fn header_values(needed: impl IntoIterator<Item = &'static str>) -> Vec<&'static str> {
    let mut values: Vec<&str> = Vec::new();
    for beta in needed {
        let is_same_beta = |listed: &str| {
            listed == beta || listed.starts_with(MCP_CLIENT) && beta.starts_with(MCP_CLIENT)
        };
        match values.iter_mut().find(|listed| is_same_beta(listed)) {
            Some(listed) => *listed = beta.max(listed),
            None => values.push(beta),
        }
    }
    values
}
