use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::raw("draw it", r#"{"type": "draw_20290101"}"#) }];

fn main() {}
