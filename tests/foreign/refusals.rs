//! Schemas that do not load, and where the error points.

use super::*;

#[track_caller]
fn is_refused_at(schema: &Value, pointer: &str, words: &str) {
    let message = refusal(schema);
    assert!(message.contains(&format!("at \"#{pointer}\": ")), "{message}");
    assert!(message.contains(words), "{message}");
}

fn requiring(schema: Value) -> Value {
    with(object(json!({"a": schema})), "required", json!(["a"]))
}

#[test]
fn the_pointer_is_into_the_schema_as_it_came() {
    let wrong = json!({"type": "dict"});
    for (schema, pointer) in [
        (json!({"items": [{}, wrong]}), "/items/1/type"),
        (json!({"anyOf": [{"not": {}}, wrong]}), "/anyOf/1/type"),
        (json!({"nullable": true, "allOf": [wrong]}), "/allOf/0/type"),
        (json!({"dependencies": {"b": wrong}}), "/dependencies/b/type"),
        (json!({"properties": {"b/~": wrong}}), "/properties/b~1~0/type"),
        (json!({"properties": {"b": {}, "c": "string"}}), "/properties/c"),
    ] {
        is_refused_at(&requiring(schema), &format!("/properties/a{pointer}"), "2020-12");
    }
}

#[test]
fn every_kind_of_refusal_has_a_pointer() {
    let wide: Value = (0..1025).map(|index| (index.to_string(), json!({}))).collect();
    for (schema, pointer, words) in [
        (json!({"$ref": "#/$defs/None"}), "/$ref", "leads to no schema"),
        (json!({"$ref": "other.json#/a"}), "/$ref", "leads to no schema"),
        (json!({"$dynamicRef": "#a"}), "/$dynamicRef", "not followed"),
        (json!({"allOf": [{"$ref": "#/properties/a"}]}), "", "loop"),
        (json!({"pattern": "("}), "/pattern", "does not parse"),
        (json!({"patternProperties": {"[": {}}}), "/patternProperties", "does not parse"),
        (object(wide), "", "over 1024 properties"),
    ] {
        is_refused_at(&requiring(schema), &format!("/properties/a{pointer}"), words);
    }
    is_refused_at(&json!({"$schema": "https://example.com/own"}), "/$schema", "unknown dialect");
    is_refused_at(&json!({"type": "array"}), "", "must have the type \"object\"");
    is_refused_at(&object(json!({"a b": {}})), "/properties/a b", "the parameter name");
    is_refused_at(&object(json!({"a".repeat(9000): {}})), "/properties", "over 8 KiB");
    let deep = (0..200).fold(json!({}), |inner, _| json!({"not": inner}));
    is_refused_at(&deep, &"/not".repeat(128), "over 128 levels");
}

#[test]
fn bounds_that_cross_are_refused() {
    for bounds in [
        json!({"minimum": 5, "maximum": 1}),
        json!({"minimum": 1, "exclusiveMinimum": true, "maximum": 1}),
        json!({"minLength": 2, "maxLength": 1}),
        json!({"minItems": 2, "maxItems": 1}),
    ] {
        is_refused_at(&object(json!({"a": bounds})), "/properties/a", "no value fits both");
    }
    Parameter::new(json!({"minimum": 1, "maximum": 1})).takes(json!([1]));
}

#[test]
fn a_required_value_that_nothing_fits_is_refused() {
    let none = json!({"type": "string", "enum": []});
    for (schema, pointer) in [
        (none.clone(), "/properties/a/enum"),
        (json!(false), "/properties/a"),
        (json!({"not": {}}), "/properties/a"),
        (requiring(none.clone()), "/properties/a/properties/a/enum"),
        (json!({"anyOf": [none, false]}), "/properties/a/anyOf"),
        (json!({"type": "array", "items": none, "minItems": 1}), "/properties/a/items/enum"),
        (json!({"$ref": "#/definitions/Project"}), "/definitions/Project/enum"),
    ] {
        let schema = with(requiring(schema), "definitions", json!({"Project": none}));
        is_refused_at(&schema, pointer, "no value fits");
    }
    let closed = json!({"required": ["a"], "additionalProperties": false});
    is_refused_at(&closed, "/required/0", "no value fits");
}

#[test]
fn a_value_that_a_call_can_do_without_may_be_impossible() {
    let none = json!({"type": "string", "enum": []});
    takes(&load(&object(json!({"a": none}))), json!([{}]));
    takes(&load(&object(json!({"outer": requiring(none.clone())}))), json!([{}]));
    takes(&load(&requiring(json!({"type": "array", "items": none}))), json!([{"a": []}]));
    takes(&load(&requiring(with(none, "nullable", json!(true)))), json!([{"a": null}]));
}

#[test]
fn a_listed_value_that_the_type_rules_out_is_never_asked_for() {
    let message = |schema: &Value| {
        let tool = load(&object(json!({"value": schema})));
        tool.check(&json!({"value": "1"})).unwrap_err().to_string()
    };
    let none = json!({"type": "integer", "enum": ["1", "2"]});
    assert_eq!(message(&none), "invalid input: at `value`: no value is allowed here");
    let some = message(&json!({"type": "integer", "enum": ["1", 2, 3]}));
    assert!(some.ends_with("2, 3, got 1") && !some.contains(r#""1""#), "{some}");
}

#[test]
fn strict_mode_names_a_required_key_that_has_no_schema() {
    let inner = with(object(json!({"a": {"type": "string"}})), "required", json!(["a", "b"]));
    for (schema, path) in [(inner.clone(), "`b`"), (object(json!({"outer": inner})), "`outer.b`")] {
        let error = load(&schema).strict().unwrap_err().to_string();
        assert!(error.contains(&format!("{path} is an untyped value")), "{error}");
    }
}
