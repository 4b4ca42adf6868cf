use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::raw("draw", r#"{"type": "draw_20290101"}"#).max_uses(3) }];

fn main() {}
