//! The schemas that Gemini gets.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use tool_core::{Protocol, Tool, ToolType};

use crate::{assert_says, dynamic, render_one};

#[test]
fn a_const_is_an_enum_of_one_value() {
    let properties = json!({"kind": {"const": "circle"}, "const": {"default": {"const": 1}}});
    let tool = dynamic("draw", json!({"type": "object", "properties": properties}));
    assert_eq!(
        render_one(tool, Protocol::Gemini).unwrap()["parametersJsonSchema"]["properties"],
        json!({"kind": {"enum": ["circle"]}, "const": {"default": {"const": 1}}}),
    );
}

#[test]
fn recursion_may_pass_through_an_optional_field_and_its_reference_stands_alone() {
    /// Save a list
    #[derive(Deserialize, JsonSchema, Tool)]
    #[tool(allow(undocumented))]
    struct Save {
        first: Link,
    }
    #[derive(Deserialize, JsonSchema, ToolType)]
    struct Link {
        /// The rest
        next: Option<Box<Link>>,
        /// Those below
        children: Vec<Link>,
    }
    let tool = render_one(Save::DEFINITION, Protocol::Gemini).unwrap();
    assert_eq!(
        tool["parametersJsonSchema"]["$defs"]["Link"]["properties"]["next"],
        json!({"anyOf": [{"$ref": "#/$defs/Link"}], "description": "The rest"}),
    );
}

#[test]
fn a_recursive_enum_is_refused() {
    /// Work out a sum
    #[derive(Deserialize, JsonSchema, Tool)]
    #[tool(allow(undocumented))]
    struct Evaluate {
        expression: Expression,
    }
    #[derive(Deserialize, JsonSchema, ToolType)]
    enum Expression {
        Number(f64),
        Negate(Box<Expression>),
    }
    let error = render_one(Evaluate::DEFINITION, Protocol::Gemini);
    assert_says(error, "tool \"evaluate\": Gemini takes a type that holds itself only through");
}
