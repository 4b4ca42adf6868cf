use tool_core::{Tools, builtin, tools};

const TOOLS: Tools = tools![{ builtin::COMPUTER_20251124.display(800, 600) }, {
    builtin::COMPUTER_TOOLSET_20260801
}];

fn main() {}
