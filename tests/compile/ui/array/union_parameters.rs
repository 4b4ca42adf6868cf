use tool_core::{Tools, tools};

macro_rules! define {
    ($($name:ident)*) => {$(
        /// Do one thing
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
        #[tool(strict, allow(undocumented))]
        struct $name { a: Id, b: Id, c: Id, d: Id, e: Id, f: Id }
    )*};
}

define!(A B C);

#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[serde(untagged)]
enum Id {
    Number(u8),
    Name(String),
}

const TOOLS: Tools = tools![A, B, C];

fn main() {}
