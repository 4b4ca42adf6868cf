//! The habits of the libraries that MCP servers are written with.

use super::*;

fn zod_optional(schema: Value) -> Value {
    json!({"anyOf": [{"not": {}}, schema]})
}

#[test]
fn zods_optional_is_its_inner_type_in_every_way() {
    let inner = json!({"type": "integer", "minimum": 1, "default": 1, "description": "The page"});
    let wrapped = with(zod_optional(inner.clone()), "description", json!("The page"));
    let zod = load(&object(json!({"page": wrapped})));
    let plain = load(&object(json!({"page": inner})));
    assert_eq!(json!(zod), json!(plain));
    for page in [json!(0), json!("2"), json!(null), json!([])] {
        let input = json!({"page": page});
        assert_eq!(zod.check(&input), plain.check(&input));
    }
    assert_eq!(json!(zod.strict().unwrap()), json!(plain.strict().unwrap()));
}

#[test]
fn zods_optional_may_be_nested() {
    Parameter::new(json!({"anyOf": [zod_optional(json!({"type": "string"})), {"type": "null"}]}))
        .sends(json!({"anyOf": [{"type": "string"}, {"type": "null"}]}));
    Parameter::new(zod_optional(json!({}))).sends(json!({}));
    let root = load(&zod_optional(object(json!({"a": {}}))));
    assert_eq!(*root.input_schema(), object(json!({"a": {}})));
}

#[test]
fn zod_refers_into_parts_that_converting_moves() {
    let tool = load(&object(json!({
        "first": zod_optional(json!({"type": "array", "items": [{"type": "boolean"}]})),
        "second": {"$ref": "#/properties/first/anyOf/1/items/0"},
    })));
    assert_eq!(tool.input_schema()["properties"]["second"], json!({"type": "boolean"}));
    refuses(&tool, json!([{"second": 1}]));
}

#[test]
fn gos_empty_fields_say_nothing() {
    let tags = json!({"type": "array", "items": null, "enum": null, "description": null});
    let schema = with(object(json!({"tags": tags, "any": {"type": ""}})), "required", json!(null));
    assert_eq!(
        *load(&schema).input_schema(),
        object(json!({"tags": {"type": "array"}, "any": {}}))
    );
    let no_arguments = load(&json!({"type": "object", "properties": null}));
    assert_eq!(*no_arguments.input_schema(), json!({"type": "object"}));
    Parameter::new(json!({"const": null})).sends(json!({"const": null}));
}

#[test]
fn gos_root_is_a_reference() {
    let tool = load(&json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": "https://example.com/server/args",
        "$ref": "#/$defs/Args",
        "$defs": {"Args": object(json!({"next": {"$ref": "#/$defs/Args"}, "id": {"type": "integer"}}))},
    }));
    takes(&tool, json!([{"next": {"next": {"id": 1}}}]));
    refuses(&tool, json!([{"next": {"next": {"id": "a"}}}]));
}

#[test]
fn other_spellings_with_one_meaning_are_mended() {
    assert_eq!(*load(&object(json!([]))).input_schema(), object(json!({})));
    Parameter::new(json!({"type": "STRING"})).sends(json!({"type": "string"}));
    Parameter::new(json!({"type": ["STRING", null]})).sends(json!({"type": ["string", "null"]}));
    Parameter::new(json!({"minimum": "0.5", "exclusiveMinimum": true, "maxLength": "9"}))
        .sends(json!({"exclusiveMinimum": 0.5, "maxLength": 9}));
    Parameter::new(json!({"required": ["id", "id"]})).sends(json!({"required": ["id"]}));
    Parameter::new(json!({"$id": "#/properties/value"})).sends(json!({}));
}

#[test]
fn pydantics_definitions_are_found_where_a_server_pasted_them() {
    let model = |kind: &str| {
        let schema = object(json!({"id": {"$ref": "#/$defs/Id"}}));
        with(schema, "$defs", json!({"Id": {"type": kind}}))
    };
    let tool = load(&object(json!({"user": model("string"), "order": model("integer")})));
    takes(&tool, json!([{"user": {"id": "a"}, "order": {"id": 1}}]));
    refuses(&tool, json!([{"user": {"id": 1}}, {"order": {"id": "a"}}]));

    let moved = object(json!({"id": {"$ref": "#/components/schemas/Id"}}));
    let tool = load(&with(moved, "$defs", json!({"Id": {"type": "integer"}})));
    assert_eq!(*tool.input_schema(), object(json!({"id": {"type": "integer"}})));
}

#[test]
fn typebox_refers_by_id() {
    let node = with(
        object(json!({"next": {"$ref": "T0"}, "id": {"type": "integer"}})),
        "$id",
        json!("T0"),
    );
    let tool = load(&object(json!({"left": node, "right": node})));
    takes(&tool, json!([{"right": {"next": {"next": {"id": 1}}}}]));
    refuses(&tool, json!([{"right": {"next": {"next": {"id": "a"}}}}]));
}

#[test]
fn patterns_as_python_and_go_write_them_are_enforced() {
    for pattern in [r"^(?P<word>[a-z\-\_]+)$", r"(?i)^[A-Z_-]+\z", r"^[\w-.]+$", r"\A[a-z_-]+\Z"] {
        let tool = load(&object(json!({"value": {"pattern": pattern}})));
        assert!(tool.check(&json!({"value": "a-b"})).is_ok(), "{pattern}");
        assert!(tool.check(&json!({"value": "a b"})).is_err(), "{pattern}");
    }
}

/// pydantic's union of `Cat` and `Dog`, whose tags have these schemas.
fn pets(cat: Value, dog: Value) -> Value {
    let pet = json!({
        "discriminator": {
            "propertyName": "kind",
            "mapping": {"cat": "#/$defs/Cat", "dog": "#/$defs/Dog", "puppy": "#/$defs/Dog"},
        },
        "oneOf": [{"$ref": "#/$defs/Cat"}, {"$ref": "#/$defs/Dog"}],
    });
    let branch = |tag| with(object(json!({"kind": tag})), "required", json!(["kind"]));
    with(object(json!({"pet": pet})), "$defs", json!({"Cat": branch(cat), "Dog": branch(dog)}))
}

#[test]
fn a_discriminator_that_repeats_the_branches_is_not_sent() {
    let flat = pets(json!({"const": "cat"}), json!({"enum": ["dog", "puppy"]}));
    let mut nested = flat.clone();
    let cats = json!({"oneOf": [{"$ref": "#/$defs/Cat"}]});
    nested["properties"]["pet"]["discriminator"]["mapping"]["cat"] = cats.clone();
    nested["properties"]["pet"]["oneOf"][0] = cats;
    for schema in [flat, nested] {
        let tool = load(&schema);
        let sent = tool.input_schema().to_string();
        assert!(!sent.contains("discriminator") && !sent.contains("$defs"), "{sent}");
        takes(&tool, json!([{"pet": {"kind": "cat"}}, {"pet": {"kind": "puppy"}}]));
        refuses(&tool, json!([{"pet": {"kind": "fox"}}]));
    }
}

#[test]
fn a_discriminator_that_says_more_than_the_branches_stays() {
    for schema in [
        pets(json!({"type": "string"}), json!({"type": "string"})),
        pets(json!({"const": "cat"}), json!({"const": "dog"})),
        pets(json!({"enum": ["dog", "puppy"]}), json!({"const": "cat"})),
    ] {
        let tool = load(&schema);
        let sent = &tool.input_schema()["properties"]["pet"]["discriminator"];
        assert_eq!(sent["propertyName"], "kind", "{schema}");
    }
}
