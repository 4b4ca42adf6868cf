//! OpenAI's strict mode, in which `null` stands for an absent field.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use tool_core::{Protocol, ProtocolError, Tool, ToolType};

use crate::{BookRoom, assert_same_text, assert_says, dynamic, render_one};

fn requiring_all(properties: Value) -> Value {
    let required = Value::from_iter(properties.as_object().unwrap().keys().cloned());
    json!({"type": "object", "properties": properties, "required": required})
}

fn render_strict(properties: Value) -> Result<Value, ProtocolError> {
    render_one(dynamic("large", requiring_all(properties)).strict().unwrap(), Protocol::OpenAiChat)
}

#[test]
fn every_property_is_required_and_an_optional_one_is_nullable() {
    assert_same_text(
        &render_one(BookRoom::DEFINITION, Protocol::OpenAiChat).unwrap(),
        json!({
            "name": "book_room",
            "description": "Book a room\n\nExample input:\n{\"floor\":null,\"minutes\":30,\"seats\":null}",
            "parameters": {
                "type": "object",
                "properties": {
                    "floor": {
                        "anyOf": [{"type": "string", "enum": ["ground", "top"]}, {"type": "null"}],
                        "description": "Which floor",
                    },
                    "minutes": {"type": "integer", "minimum": 5, "maximum": 480},
                    "seats": {
                        "type": ["integer", "null"], "minimum": 0, "maximum": 255,
                        "description": "Default: 2.",
                    },
                },
                "required": ["floor", "minutes", "seats"],
                "additionalProperties": false,
            },
            "strict": true,
        }),
    );
}

#[test]
fn an_example_gets_the_nulls_of_its_own_variant() {
    /// Draw shapes
    #[derive(Deserialize, JsonSchema, Tool)]
    #[tool(strict, example = {"shapes": [{"kind": "Line"}, {"kind": "Dot"}]}, allow(undocumented))]
    struct Draw {
        shapes: Vec<Figure>,
    }
    #[derive(Deserialize, JsonSchema, ToolType)]
    #[serde(tag = "kind")]
    #[tool(allow(undocumented))]
    enum Figure {
        Dot { radius: Option<u8> },
        Line { width: Option<u8> },
    }
    let tool = render_one(Draw::DEFINITION, Protocol::OpenAiResponses).unwrap();
    assert_eq!(
        tool["description"].as_str().unwrap().lines().last().unwrap(),
        r#"{"shapes":[{"kind":"Line","width":null},{"kind":"Dot","radius":null}]}"#,
    );
}

#[test]
fn a_field_in_which_null_has_a_meaning_is_refused() {
    /// Wait for a job
    #[derive(Deserialize, JsonSchema, Tool)]
    #[tool(strict, allow(undocumented))]
    struct Wait {
        limits: Limits,
    }
    #[derive(Deserialize, JsonSchema, ToolType)]
    struct Limits {
        /// `null` waits for ever
        #[serde(default = "one_minute")]
        seconds: Option<u32>,
    }
    fn one_minute() -> Option<u32> {
        Some(60)
    }
    let patch = json!({"properties": {"assignee": {"type": ["string", "null"]}}});
    let patch = dynamic("update", patch).strict().unwrap();
    for protocol in [Protocol::OpenAiChat, Protocol::OpenAiResponses] {
        assert_says(
            render_one(Wait::DEFINITION, protocol),
            "tool \"wait\": `limits.seconds` may be",
        );
        assert_says(render_one(&patch, protocol), "or remove `strict`");
    }
    assert!(render_one(Wait::DEFINITION, Protocol::ClaudeViaChat).is_ok());
}

#[test]
fn a_keyword_outside_the_subset_moves_into_the_description() {
    let tool = render_strict(json!({
        "link": {"type": "string", "format": "uri", "maxLength": 80},
        "tags": {"type": "array", "items": {"type": "string"}, "uniqueItems": true, "minItems": 2},
    }));
    assert_eq!(
        tool.unwrap()["parameters"]["properties"],
        json!({
            "link": {"type": "string", "maxLength": 80, "description": "Format: uri."},
            "tags": {
                "type": "array", "items": {"type": "string"}, "minItems": 2,
                "description": "No item may repeat.",
            },
        }),
    );
}

#[test]
fn a_schema_past_a_size_limit_is_refused() {
    let nested = |levels| {
        let wrap = |inner| requiring_all(json!({"a": inner}));
        json!({"a": (1..levels).fold(json!({"type": "boolean"}), |inner, _| wrap(inner))})
    };
    assert!(render_strict(nested(10)).is_ok());
    assert_says(render_strict(nested(11)), "11 levels of objects");

    let choices = |count: usize, width: usize| {
        let values = Value::from_iter((0..count).map(|index| format!("{index:width$}")));
        json!({"choice": {"type": "string", "enum": values}})
    };
    assert!(render_strict(choices(1000, 15)).is_ok());
    assert_says(render_strict(choices(1001, 4)), "1001 enum values");
    assert_says(render_strict(choices(251, 60)), "15060 characters in one large enum");
    assert_says(render_strict(choices(200, 600)), "120006 characters of names and values");

    let flags = (0..1000).map(|index| (format!("flag_{index}"), json!({"type": "boolean"})));
    let group = requiring_all(flags.collect());
    let groups = (0..5).map(|index| (format!("group_{index}"), group.clone()));
    assert_says(render_strict(groups.collect()), "5005 properties");
}
