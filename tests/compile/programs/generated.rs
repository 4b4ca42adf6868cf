//! Tools that `macro_rules!` and `cfg` put together.

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::{Tool, Toolbox, Tools, tools};

macro_rules! tool {
    (
        $(#[$attribute:meta])* $name:ident, $tool_name:literal, $description:expr, $option:meta,
        $field:ident: $type:ty, $key:literal = $value:expr, $example:tt, $text:expr, $callers:expr
    ) => {
        #[derive(Deserialize, JsonSchema, Tool)]
        $(#[$attribute])*
        #[tool(name = $tool_name, description = $description, $option, allowed_callers = $callers)]
        #[tool(example = {$key: $value}, example = $example, example = $text)]
        struct $name {
            #[doc = concat!("The ", stringify!($field))]
            $field: $type,
        }
    };
}

tool!(
    #[serde(deny_unknown_fields)] Move, "move", concat!("Move ", "it"), strict,
    steps: Vec<i8>, "steps" = [-1, 2], {"steps": []}, r#"{"steps": [3]}"#, ["direct"]
);

macro_rules! array {
    ($type:ty, $path:path, $definition:expr, $others:expr) => {
        tools![$type, $path, { $definition }, ..$others]
    };
}

/// Configured
#[derive(Deserialize, JsonSchema, Tool)]
#[cfg_attr(unix, tool(name = "configured"))]
#[cfg_attr(any(), tool(example = {"absent": 1}))]
#[tool(example = {"present": 1})]
struct Configured {
    #[cfg(any())]
    absent: DoesNotExist,
    /// Present
    #[cfg(not(any()))]
    present: u8,
}

#[derive(Toolbox)]
enum Call {
    #[cfg(any())]
    Absent(DoesNotExist),
    Configured(Configured),
}

/// Stop
#[derive(Deserialize, JsonSchema, Tool)]
struct Stop;

const TOOLS: Tools = array!(Move, Stop, tool_core::builtin::BASH_20250124, Call::TOOLS);

#[test]
fn captured_fragments_arrive_whole() {
    let tools = serde_json::to_value(TOOLS).unwrap();
    let examples = serde_json::json!([{"steps": [-1, 2]}, {"steps": []}, {"steps": [3]}]);
    assert_eq!(tools[0]["description"], "Move it");
    assert_eq!(tools[0]["strict"], true);
    assert_eq!(tools[0]["input_examples"], examples);
    assert_eq!(tools[3]["input_schema"]["required"], serde_json::json!(["present"]));
}
