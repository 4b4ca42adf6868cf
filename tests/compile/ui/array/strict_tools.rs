use tool_core::{Tools, tools};

macro_rules! define {
    ($($name:ident)*) => {$(
        /// Do one thing
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
        #[tool(strict)]
        struct $name;
    )*};
}

define!(A B C D E F G H I J K L M N O P Q R S T U);

const TOOLS: Tools = tools![A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U];

fn main() {}
