//! Where references lead, and what comes along.

use super::*;

fn sent(schema: &Value, key: &str) -> Value {
    load(schema).input_schema()["properties"][key].clone()
}

#[test]
fn a_reference_to_a_property_keeps_its_own_description_alone() {
    let from = json!({"$ref": "#/properties/from"});
    let schema = object(json!({
        "from": {"type": "string", "description": "The start"},
        "to": with(from.clone(), "description", json!("The end")),
        "via": {"anyOf": [from, {"type": "null"}], "description": "A stop"},
        "back": {"$ref": "#/properties/same", "description": "The return"},
        "same": from,
    }));
    assert_eq!(sent(&schema, "to"), json!({"type": "string", "description": "The end"}));
    assert_eq!(sent(&schema, "via")["anyOf"][0], json!({"type": "string"}));
    assert_eq!(sent(&schema, "back")["description"], "The return");
    assert_eq!(sent(&schema, "same")["description"], "The start");
}

#[test]
fn a_reference_to_a_definition_keeps_both_descriptions() {
    let schema = object(json!({"to": {"$ref": "#/$defs/City", "description": "The end"}}));
    let schema = with(schema, "$defs", json!({"City": {"description": "A city"}}));
    assert_eq!(sent(&schema, "to")["description"], "The end\n\nA city");
}

#[test]
fn a_reference_to_the_root_leads_into_the_definitions() {
    let schema =
        with(object(json!({"child": {"$ref": "#"}})), "$id", json!("https://example.com/tree"));
    let tool = load(&schema);
    let named = object(json!({"child": {"$ref": "#/$defs/Input"}}));
    assert_eq!(tool.input_schema()["properties"], named["properties"]);
    assert_eq!(tool.input_schema()["$defs"], json!({"Input": named}));
    refuses(&tool, json!([{"child": {"child": 1}}]));
}

#[test]
fn a_root_that_allows_null_still_does_where_it_is_referred_to() {
    let list = object(json!({"next": {"$ref": "#"}}));
    for schema in
        [with(list.clone(), "type", json!(["object", "null"])), with(list, "nullable", json!(true))]
    {
        let tool = load(&schema);
        assert_eq!(tool.input_schema()["type"], "object");
        takes(&tool, json!([{"next": null}, {"next": {"next": null}}]));
        refuses(&tool, json!([null, {"next": 1}]));
    }
}

#[test]
fn nested_definitions_are_found_by_their_pointers() {
    Parameter::new(json!({
        "$defs": {"a/b c": {"type": "boolean"}},
        "items": {"$ref": "#/properties/value/$defs/a~1b%20c"},
    }))
    .sends(json!({"items": {"type": "boolean"}}));
}

#[test]
fn an_anchor_of_any_draft_is_followed() {
    for (keyword, name) in [("$anchor", "flag"), ("$id", "#flag"), ("id", "#flag")] {
        let schema = object(json!({"a": {"$ref": "#flag"}, "b": {"$ref": "#flag"}}));
        let flag = json!({"type": "boolean", keyword: name});
        let tool = load(&with(schema, "definitions", json!({"Flag": flag})));
        takes(&tool, json!([{"a": true}]));
        refuses(&tool, json!([{"b": 1}]));
    }
}

#[test]
fn a_name_that_two_schemas_have_is_not_guessed_at() {
    let schema = object(json!({
        "a": {"$id": "T", "type": "string"},
        "b": {"$id": "T", "type": "integer"},
        "c": {"$ref": "T"},
    }));
    assert!(refusal(&schema).contains("leads to no schema"));
}
