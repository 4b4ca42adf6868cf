//! What only MCP has a place for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tool_core::{Protocol, Tool, ToolList, ToolResult, ToolUse, builtin, tools};
use tool_core_tests::check_wire;

use crate::{BookRoom, assert_same_text, assert_says, dynamic, render_one};

/// Count the rows
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(title = "Count rows", read_only, open_world = false, output = Count)]
struct CountRows;

#[derive(Deserialize, Serialize, JsonSchema)]
struct Count {
    /// At most [`MAX`](u32::MAX)
    #[serde(rename(serialize = "rowCount"))]
    rows: u32,
    table: Option<String>,
    #[serde(default = "token", skip_serializing_if = "String::is_empty")]
    cursor: String,
    #[serde(skip_serializing)]
    password: String,
}

fn token() -> String {
    "from the environment".into()
}

#[test]
fn the_output_schema_describes_what_is_serialized() {
    assert_same_text(
        &render_one(CountRows::DEFINITION, Protocol::Mcp).unwrap(),
        json!({
            "name": "count_rows",
            "description": "Count the rows",
            "title": "Count rows",
            "inputSchema": {"type": "object", "properties": {}},
            "outputSchema": {
                "type": "object",
                "properties": {
                    "rowCount": {"type": "integer", "minimum": 0, "description": "At most `MAX`"},
                    "table": {"type": ["string", "null"]},
                    "cursor": {"type": "string"},
                },
                "required": ["rowCount", "table"],
            },
            "annotations": {"readOnlyHint": true, "openWorldHint": false},
        }),
    );
}

#[test]
fn a_structured_result_fits_the_output_schema() {
    let count = Count { rows: 3, table: None, cursor: String::new(), password: "x".into() };
    let call = ToolUse::read(Protocol::Mcp, &json!({"name": "count_rows"})).unwrap();
    let result: Value = ToolResult::json(&call, &count).render(Protocol::Mcp).unwrap();
    let tool = CountRows::DEFINITION.to_mcp().unwrap();
    assert!(jsonschema::is_valid(&tool["outputSchema"], &result["structuredContent"]));
}

#[test]
fn to_mcp_is_one_item_of_the_array() {
    let array: Value = tools![BookRoom, CountRows].render(Protocol::Mcp).unwrap();
    let each = [BookRoom::DEFINITION, CountRows::DEFINITION].map(|tool| tool.to_mcp().unwrap());
    assert_eq!(array, json!(each));
}

#[test]
#[ignore = "needs the reference material"]
fn the_metadata_passes_the_wire_check() {
    check_wire("mcp", &json!({"tools": [CountRows::DEFINITION.to_mcp().unwrap()]}));
}

#[test]
fn a_hint_that_is_not_given_is_the_cautious_one() {
    let unsaid = BookRoom::DEFINITION;
    assert!(!unsaid.is_read_only() && !unsaid.is_idempotent());
    assert!(unsaid.is_destructive() && unsaid.is_open_world());
    assert!(!builtin::BASH_20250124.definition().is_read_only());

    let list = ToolList::try_from(tools![CountRows]).unwrap();
    let listed = list.get("count_rows").unwrap();
    assert!(listed.is_read_only() && !listed.is_destructive() && !listed.is_open_world());
    assert_eq!(listed.title(), Some("Count rows"));
    assert_eq!(CountRows::DEFINITION.title(), Some("Count rows"));
}

#[test]
fn a_dynamic_tool_has_the_same_metadata() {
    let tool = dynamic("archive", json!({})).titled("Archive").destructive(false).idempotent(true);
    assert_says(tool.clone().output_schema(&json!({"type": "list"})), "its output");
    let listed = tool.output_schema(&json!({"type": "array"})).unwrap().to_mcp().unwrap();
    assert_eq!(listed["title"], "Archive");
    assert_eq!(listed["annotations"], json!({"destructiveHint": false, "idempotentHint": true}));
    assert_eq!(listed["outputSchema"], json!({"type": "array"}));
}
