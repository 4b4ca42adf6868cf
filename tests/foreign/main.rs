//! Tools whose schemas someone else wrote.

mod drafts;
mod generators;
mod integers;
mod mcp;
mod openapi;
mod references;
mod refusals;
mod roots;
mod unenforced;

use serde_json::{Value, json};
use tool_core::{DynamicTool, ToolList};

const DRAFT_07: &str = "http://json-schema.org/draft-07/schema#";

/// Loads a schema, and sees that what is sent would pass as a hand-written entry too.
#[track_caller]
fn load(schema: &Value) -> DynamicTool {
    let tool = DynamicTool::new("tool", "A tool", schema).unwrap();
    ToolList::new().push(json!(tool)).unwrap();
    assert!(jsonschema::draft202012::meta::is_valid(tool.input_schema()), "{schema}");
    tool
}

#[track_caller]
fn refusal(schema: &Value) -> String {
    DynamicTool::new("tool", "A tool", schema).unwrap_err().to_string()
}

fn object(properties: Value) -> Value {
    json!({"type": "object", "properties": properties})
}

/// The schema with one more keyword.
fn with(mut schema: Value, keyword: &str, value: Value) -> Value {
    schema[keyword] = value;
    schema
}

/// Sees that each input is taken unchanged, and that it fits the schema as sent.
#[track_caller]
fn takes(tool: &DynamicTool, inputs: Value) {
    for input in inputs.as_array().unwrap() {
        assert_eq!(tool.check(input).as_ref(), Ok(input));
        assert!(jsonschema::draft202012::is_valid(tool.input_schema(), input), "{input}");
    }
}

#[track_caller]
fn refuses(tool: &DynamicTool, inputs: Value) {
    for input in inputs.as_array().unwrap() {
        assert!(tool.clone().no_repair().check(input).is_err(), "{input}");
    }
}

/// A tool with one parameter, `value`.
struct Parameter(DynamicTool);

impl Parameter {
    #[track_caller]
    fn new(schema: Value) -> Self {
        Parameter(load(&object(json!({"value": schema}))))
    }

    #[track_caller]
    fn sends(self, expected: Value) -> Self {
        assert_eq!(self.0.input_schema()["properties"]["value"], expected);
        assert_eq!(self.0.unenforced().len(), 0);
        self
    }

    #[track_caller]
    fn takes(self, values: Value) -> Self {
        takes(&self.0, Parameter::inputs(values));
        self
    }

    #[track_caller]
    fn refuses(self, values: Value) -> Self {
        refuses(&self.0, Parameter::inputs(values));
        self
    }

    fn inputs(values: Value) -> Value {
        values.as_array().unwrap().iter().map(|value| json!({"value": value})).collect()
    }
}
