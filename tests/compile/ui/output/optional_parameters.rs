macro_rules! answer {
    ($($field:ident)*) => {
        #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Output)]
        #[tool(allow(undocumented))]
        struct Answer { $($field: Option<u8>,)* }
    };
}

answer!(a b c d e f g h i j k l m n o p q r s t u v w x y);

fn main() {}
