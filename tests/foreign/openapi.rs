//! Schemas cut out of an OpenAPI or Swagger document.

use super::*;

#[test]
fn nullable_adds_null_to_the_type_and_the_values() {
    Parameter::new(json!({"type": "string", "nullable": true, "default": "a"}))
        .sends(json!({"type": ["string", "null"], "default": "a"}))
        .takes(json!([null, "b"]))
        .refuses(json!([1]));
    Parameter::new(json!({"type": "string", "enum": ["a"], "x-nullable": true}))
        .sends(json!({"type": ["string", "null"], "enum": ["a", null]}))
        .takes(json!([null, "a"]))
        .refuses(json!(["b", 1]));
    Parameter::new(json!({"type": ["string", "null"], "nullable": true}))
        .sends(json!({"type": ["string", "null"]}));
    Parameter::new(json!({"type": "string", "nullable": false}))
        .sends(json!({"type": "string"}))
        .refuses(json!([null]));
}

#[test]
fn nullable_beside_a_reference_or_a_union_adds_an_arm() {
    let id = json!({"$ref": "#/components/schemas/Id"});
    for schema in [
        id.clone(),
        json!({"allOf": [id]}),
        json!({"type": "integer", "oneOf": [id]}),
        json!({"anyOf": [id, {"type": "boolean"}]}),
        json!({"const": 7}),
    ] {
        let root = object(json!({"maybe": with(schema, "nullable", json!(true)), "always": id}));
        let tool = load(&with(root, "components", json!({"schemas": {"Id": {"type": "integer"}}})));
        takes(&tool, json!([{"maybe": null}, {"maybe": 7}]));
        refuses(&tool, json!([{"maybe": "a"}, {"always": null}]));
        tool.strict().unwrap();
    }
}

#[test]
fn components_are_converted_and_only_the_used_ones_sent() {
    let pet = object(json!({"age": {"minimum": 0, "exclusiveMinimum": true}}));
    let tool = load(&json!({
        "$ref": "#/components/schemas/Pet",
        "components": {"schemas": {"Pet": pet, "Upload": {"type": "file"}}},
    }));
    assert_eq!(*tool.input_schema(), object(json!({"age": {"exclusiveMinimum": 0}})));
    refuses(&tool, json!([{"age": 0}]));
}

#[test]
fn a_target_under_components_is_validated() {
    let schema = object(json!({"file": {"$ref": "#/components/schemas/Upload"}}));
    let schema = with(schema, "components", json!({"schemas": {"Upload": {"type": "file"}}}));
    let raw = ToolList::new().push(json!({"name": "tool", "input_schema": schema})).unwrap_err();
    for message in [refusal(&schema), raw.to_string()] {
        assert!(message.contains(r##""#/components/schemas/Upload/type""##), "{message}");
    }
}

#[test]
fn examples_become_a_list() {
    Parameter::new(json!({"examples": {"small": {"summary": "Small", "value": 1}}}))
        .sends(json!({"examples": [1]}));
    Parameter::new(json!({"examples": "a"})).sends(json!({"examples": ["a"]}));
}
