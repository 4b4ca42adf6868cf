//! Drafts 03 to 07.

use super::*;

#[test]
fn a_list_of_items_is_a_tuple() {
    let pair = json!([{"type": "string"}, {"type": "integer"}]);
    Parameter::new(json!({"type": "array", "items": pair}))
        .sends(json!({"type": "array", "prefixItems": pair}))
        .takes(json!([["a", 1], ["a", 1, null]]))
        .refuses(json!([[1, "a"]]));
    Parameter::new(json!({"additionalItems": false, "items": pair}))
        .sends(json!({"prefixItems": pair, "items": false}))
        .refuses(json!([["a", 1, null]]));
    Parameter::new(json!({"items": [], "additionalItems": {"type": "string", "nullable": true}}))
        .sends(json!({"items": {"type": ["string", "null"]}}));
}

#[test]
fn additional_items_means_nothing_without_a_list() {
    Parameter::new(json!({"items": {"type": "string"}, "additionalItems": false}))
        .sends(json!({"items": {"type": "string"}}))
        .takes(json!([["a", "b"]]));
}

#[test]
fn dependencies_are_enforced() {
    let needs = json!({"card": ["address"], "coupon": {"properties": {"total": {"minimum": 10}}}});
    let keys = object(json!({"card": {}, "address": {}, "coupon": {}, "total": {}}));
    let tool = load(&with(keys, "dependencies", needs.clone()));
    assert_eq!(tool.input_schema()["dependentRequired"], json!({"card": ["address"]}));
    assert_eq!(tool.input_schema()["dependentSchemas"], json!({"coupon": needs["coupon"]}));
    assert_eq!(tool.unenforced().len(), 0);
    takes(&tool, json!([{"card": 1, "address": 1}, {"total": 1}, {"coupon": 1, "total": 10}]));
    refuses(&tool, json!([{"card": 1}, {"coupon": 1, "total": 9}]));
}

#[test]
fn constraints_beside_a_reference_count_only_after_draft_07() {
    let name = json!({"$ref": "#/definitions/Name", "maxLength": 2, "description": "Who"});
    let schema =
        with(object(json!({"name": name})), "definitions", json!({"Name": {"type": "string"}}));
    refuses(&load(&schema), json!([{"name": "long"}]));

    let old = load(&with(schema, "$schema", json!(DRAFT_07)));
    assert_eq!(
        *old.input_schema(),
        object(json!({"name": {"type": "string", "description": "Who"}}))
    );
    takes(&old, json!([{"name": "long"}]));
}

#[test]
fn an_exclusive_flag_moves_onto_its_bound() {
    let flags =
        json!({"minimum": 0, "exclusiveMinimum": true, "maximum": 5, "exclusiveMaximum": false});
    Parameter::new(flags)
        .sends(json!({"exclusiveMinimum": 0, "maximum": 5}))
        .takes(json!([0.1, 5]))
        .refuses(json!([0, 5.1]));
    Parameter::new(json!({"exclusiveMaximum": true})).sends(json!({}));
}

#[test]
fn a_property_may_say_that_it_is_required() {
    let inner = json!({"zip": {"required": true}, "street": {"required": false}});
    let address = with(object(inner), "required", json!(true));
    let schema = object(json!({"id": {"required": true}, "address": address}));
    let tool = load(&with(schema, "required", json!(["id"])));
    let sent_address = with(object(json!({"zip": {}, "street": {}})), "required", json!(["zip"]));
    let sent = object(json!({"id": {}, "address": sent_address}));
    assert_eq!(*tool.input_schema(), with(sent, "required", json!(["id", "address"])));
    takes(&tool, json!([{"id": 1, "address": {"zip": 1}}]));
    refuses(&tool, json!([{"id": 1}, {"id": 1, "address": {}}]));
}

#[test]
fn names_and_data_that_look_like_old_keywords_stay() {
    let data = json!({"nullable": true, "items": [1], "required": true, "$ref": "#"});
    let names = json!({"nullable": {"const": data}, "dependencies": {}, "required": {}, "id": {}});
    assert_eq!(*load(&object(names.clone())).input_schema(), object(names));
}

/// A draft-07 schema made of the keywords that converting changes.
fn old_schema(random: &mut fastrand::Rng, depth: u8) -> Value {
    let mut schema = json!({});
    for _ in 0..random.usize(1..4) {
        let choice = random.u8(..if depth == 0 { 4 } else { 12 });
        let mut child = || old_schema(random, depth - 1);
        let (keyword, value) = match choice {
            0 => ("type", json!(["integer", "array", "object"])),
            1 => ("minimum", json!(2)),
            2 => ("required", json!(["a"])),
            3 => ("$ref", json!("#/definitions/pair/items/1")),
            4 => ("items", json!([child(), child()])),
            5 => ("items", child()),
            6 => ("additionalItems", child()),
            7 => ("dependencies", json!({"a": ["b"], "b": child()})),
            8 => ("properties", json!({"a": child()})),
            9 => ("anyOf", json!([{"not": {}}, child()])),
            10 => ("not", child()),
            _ => ("$ref", json!("#/definitions/pair")),
        };
        schema[keyword] = value;
    }
    schema
}

#[test]
fn a_converted_schema_takes_what_a_draft_07_validator_does() {
    let values = json!([1, 3, "a", [1], [3, 1], [3, 3, 1], [[1, 1], {}], {}, {"a": 1}, {"a": 3, "b": 1}, {"b": 1}]);
    let mut random = fastrand::Rng::with_seed(7);
    let mut verdicts = [0, 0];
    for _ in 0..300 {
        let mut schema = object(json!({"value": old_schema(&mut random, 2)}));
        schema["$schema"] = json!(DRAFT_07);
        schema["definitions"] = json!({"pair": {"items": [{}, {"type": "integer", "minimum": 2}]}});
        let tool = load(&schema).no_repair().allow_unknown_keys();
        let original = jsonschema::draft7::new(&schema).unwrap();
        let sent = jsonschema::draft202012::new(tool.input_schema()).unwrap();
        for value in values.as_array().unwrap() {
            let input = json!({"value": value});
            let expected = original.is_valid(&input);
            assert_eq!(tool.check(&input).is_ok(), expected, "{schema}: {value}");
            assert_eq!(sent.is_valid(&input), expected, "{schema}: {value}");
            verdicts[usize::from(expected)] += 1;
        }
    }
    assert!(verdicts.iter().all(|count| *count > 500), "{verdicts:?}");
}
