//! A root with `allOf`, `anyOf` or `oneOf`, which the API refuses.

use super::*;

fn needing(keys: &[&str], properties: Value) -> Value {
    with(object(properties), "required", json!(keys))
}

fn description(tool: &DynamicTool) -> &str {
    tool.input_schema()["description"].as_str().unwrap()
}

#[test]
fn the_parts_of_all_of_are_joined() {
    let tool = load(&json!({
        "allOf": [{"$ref": "#/$defs/Base"}, needing(&["size"], json!({"name": {"minLength": 2}, "size": {}}))],
        "$defs": {"Base": with(needing(&["name"], json!({"name": {"type": "string"}})), "title", json!("Base"))},
    }));
    let name = json!({"type": "string", "minLength": 2});
    assert_eq!(*tool.input_schema(), needing(&["name", "size"], json!({"name": name, "size": {}})));
    takes(&tool, json!([{"name": "ab", "size": 1}]));
    refuses(
        &tool,
        json!([{"name": "a", "size": 1}, {"name": "ab"}, {"name": "ab", "size": 1, "x": 1}]),
    );
}

#[test]
fn a_tagged_union_lists_its_variants() {
    let add = needing(
        &["action", "text"],
        json!({"action": {"const": "add"}, "text": {"type": "string"}}),
    );
    let list =
        needing(&["action"], json!({"action": {"const": "list"}, "page": {"type": "integer"}}));
    for keyword in ["anyOf", "oneOf"] {
        let tool = load(&json!({keyword: [add, list]}));
        let variants = "- `add`: Needs `text`.\n- `list`: May take `page`.";
        let properties = json!({
            "action": {"type": "string", "enum": ["add", "list"], "description": variants},
            "text": {"type": "string"},
            "page": {"type": "integer"},
        });
        assert_eq!(*tool.input_schema(), needing(&["action"], properties));
        let strict = tool.clone().strict().unwrap();
        for tool in [tool, strict] {
            takes(&tool, json!([{"action": "add", "text": "a"}, {"action": "list"}]));
            refuses(&tool, json!([{"action": "add"}, {"action": "list", "text": "a"}]));
        }
    }
}

#[test]
fn a_choice_of_required_keys_is_said_in_words() {
    let keys = object(json!({"id": {}, "url": {}}));
    let tool = load(&with(keys, "oneOf", json!([{"required": ["id"]}, {"required": ["url"]}])));
    assert_eq!(description(&tool), "One of these applies:\n- Needs `id`.\n- Needs `url`.");
    takes(&tool, json!([{"id": 1}, {"url": 1}]));
    refuses(&tool, json!([{}, {"id": 1, "url": 1}]));
}

#[test]
fn what_a_branch_adds_to_a_shared_key_is_said_in_words() {
    let keys = needing(&["mode"], json!({"mode": {"type": "string"}, "size": {"type": "integer"}}));
    let branches = json!([
        {"properties": {"mode": {"const": "small"}, "size": {"maximum": 9}}, "required": ["size"]},
        {"properties": {"mode": {"const": "auto"}}, "not": {"required": ["size"]}},
    ]);
    let tool = load(&with(keys.clone(), "anyOf", branches));
    assert_eq!(tool.input_schema()["properties"], keys["properties"]);
    assert_eq!(
        description(&tool),
        "One of these applies:\n\
         - `mode` is \"small\". `size` must fit `{\"maximum\":9}`. Needs `size`.\n\
         - `mode` is \"auto\". Must fit `{\"not\":{\"required\":[\"size\"]}}`."
    );
    takes(&tool, json!([{"mode": "small", "size": 9}, {"mode": "auto"}]));
    refuses(&tool, json!([{"mode": "small", "size": 10}, {"mode": "auto", "size": 1}]));
}

#[test]
fn an_open_branch_leaves_the_keys_of_the_others_typed() {
    let open = |key: &str| {
        with(needing(&[key], json!({key: {"type": "string"}})), "additionalProperties", json!(true))
    };
    let tool = load(&json!({"anyOf": [open("id"), open("url")]}));
    assert_eq!(tool.input_schema()["properties"]["id"], json!({"type": "string"}));
    takes(&tool, json!([{"id": "a", "other": 1}]));
}

#[test]
fn no_condition_is_lost() {
    let first = json!({"if": {"required": ["a"]}, "then": {"required": ["b"]}});
    let second = json!({"if": {"required": ["b"]}, "then": {"required": ["c"]}});
    let tool =
        load(&with(object(json!({"a": {}, "b": {}, "c": {}})), "allOf", json!([first, second])));
    assert_eq!(tool.input_schema()["then"], first["then"]);
    assert_eq!(description(&tool), format!("Must fit `{second}`."));
    takes(&tool, json!([{"c": 1}, {"a": 1, "b": 1, "c": 1}]));
    refuses(&tool, json!([{"a": 1}, {"b": 1}]));
}

#[test]
fn only_the_branches_that_are_objects_count() {
    let input = needing(&["a"], json!({"a": {}}));
    assert_eq!(*load(&json!({"anyOf": [input, {"type": "null"}]})).input_schema(), input);
    let message = refusal(&json!({"anyOf": [{"type": "string"}, {"type": "null"}]}));
    assert!(message.contains("must have the type \"object\""), "{message}");
}

#[test]
fn a_union_that_holds_itself_stays_a_union_below_the_root() {
    let leaf = needing(&["field"], json!({"field": {"type": "string"}}));
    let tool = load(&json!({"oneOf": [leaf, needing(&["not"], json!({"not": {"$ref": "#"}}))]}));
    assert_eq!(tool.input_schema()["properties"]["not"], json!({"$ref": "#/$defs/Input"}));
    takes(&tool, json!([{"not": {"not": {"field": "a"}}}]));
    refuses(&tool, json!([{"not": {}}]));
}

fn random_object(random: &mut fastrand::Rng, depth: u8) -> Value {
    let values =
        [json!({"const": "x"}), json!({"type": "string"}), json!({"minimum": 2}), json!({})];
    let mut schema = json!({});
    for _ in 0..random.usize(1..4) {
        let key = random.choice(["a", "b", "c"]).unwrap();
        match random.u8(..if depth == 0 { 6 } else { 9 }) {
            0..3 => schema["properties"][key] = random.choice(&values).unwrap().clone(),
            3 => schema["required"] = json!([key]),
            4 => schema["additionalProperties"] = json!(false),
            5 => schema["not"] = json!({"required": [key]}),
            choice => {
                let keyword = ["allOf", "anyOf", "oneOf"][usize::from(choice - 6)];
                schema[keyword] = (0..2).map(|_| random_object(random, depth - 1)).collect();
            }
        }
    }
    schema
}

/// A branch that does not list a key takes any value for it. The flat object, which is there to
/// guide the model, gives the key the schema that the other branches have for it.
fn misuses_a_branchs_key(original: &Value, tool: &DynamicTool, input: &Value) -> bool {
    input.as_object().unwrap().iter().any(|(key, value)| {
        let sent = tool.input_schema()["properties"].get(key);
        let is_shared = original["properties"].get(key).is_some();
        !is_shared && sent.is_some_and(|sent| !jsonschema::is_valid(sent, value))
    })
}

#[test]
fn the_original_is_enforced_and_the_flat_object_forbids_no_valid_call() {
    let inputs = json!([{}, {"a": "x"}, {"a": "y", "b": 1}, {"b": 3}, {"a": 3, "c": "x"}, {"b": "x", "c": 1}]);
    let mut random = fastrand::Rng::with_seed(11);
    let mut taken = 0;
    for _ in 0..1000 {
        let keyword = random.choice(["allOf", "anyOf", "oneOf"]).unwrap();
        let branches = (0..2).map(|_| random_object(&mut random, 1)).collect();
        let schema = with(random_object(&mut random, 0), keyword, branches);
        let original = jsonschema::draft202012::new(&schema).unwrap();
        let loaded = DynamicTool::new("tool", "", &schema).map(DynamicTool::no_repair);
        for input in inputs.as_array().unwrap() {
            let exact =
                loaded.clone().is_ok_and(|tool| tool.allow_unknown_keys().check(input).is_ok());
            assert_eq!(exact, original.is_valid(input), "{schema}: {input}");
            if let Ok(tool) = &loaded
                && tool.check(input).is_ok()
                && !misuses_a_branchs_key(&schema, tool, input)
            {
                let sent = tool.input_schema();
                assert!(jsonschema::is_valid(sent, input), "{schema} became {sent}: {input}");
                taken += 1;
            }
        }
    }
    assert!(taken > 500, "{taken}");
}
