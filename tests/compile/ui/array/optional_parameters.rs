use tool_core::{Tools, tools};

macro_rules! define {
    ($($name:ident)*) => {$(
        /// Do one thing
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
        #[tool(strict, allow(undocumented))]
        struct $name {
            a: Option<u8>,
            b: Option<u8>,
            c: Option<u8>,
            d: Option<u8>,
            e: Option<u8>,
            f: Option<u8>,
            g: Option<u8>,
            h: Option<u8>,
            i: Option<u8>,
        }
    )*};
}

define!(A B C);

const TOOLS: Tools = tools![A, B, C];

fn main() {}
