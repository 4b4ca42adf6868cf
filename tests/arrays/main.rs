//! The `tools` array and `tool_choice`.
