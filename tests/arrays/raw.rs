//! Entries and options that are written as JSON.

use tool_core::builtin::{WEB_SEARCH_20260318, raw};
use tool_core::{Tools, Ttl, tools};

use super::*;

/// A custom tool with these keys added or replaced.
fn custom(keys: Value) -> Value {
    let mut entry = json!({"name": "tool", "input_schema": {"type": "object"}});
    entry.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    entry
}

fn strict(property: Value) -> Value {
    let schema = json!({
        "type": "object",
        "properties": {"a": property},
        "additionalProperties": false,
        "$defs": {"Name": {"type": "string"}},
    });
    custom(json!({"strict": true, "input_schema": schema}))
}

/// An object that has this key and no other.
fn closed(key: &str, kind: &str) -> Value {
    let mut schema = object(json!({key: {"type": kind}}));
    schema["required"] = json!([key]);
    schema["additionalProperties"] = false.into();
    schema
}

#[test]
fn json_is_sent_as_it_is() {
    for entry in [
        custom(json!({"type": null, "cache_control": null, "eager_input_streaming": null})),
        custom(json!({"cache_control": {"type": "ephemeral", "ttl": "24h", "scope": "a"}, "b": 1})),
        custom(json!({"cache_control": {"ttl": "5m", "type": "ephemeral"}})),
        custom(json!({"input_schema": {"title": "T", "$schema": "s", "type": "object"}})),
        json!({"type": "draw_20290101", "name": "draw", "size": -1.5}),
        json!({"type": "phone_toolset_20290101", "configs": {"dial": {"enabled": true}}}),
    ] {
        assert_eq!(sent(entry.clone()).to_string(), entry.to_string());
    }
}

#[test]
fn a_version_with_no_const_works_like_the_others() {
    const NEW: Tools = tools![
        { raw("draw", "\u{feff}{\r\n\"type\": \"draw_2029\"}\r\n").beta("draw").deferred() },
        { raw("phone", r#"{"type": "phone_toolset_2029"}"#).cached(Ttl::OneHour) },
    ];
    assert_eq!(
        json!(NEW),
        json!([
            {"type": "draw_2029", "name": "draw", "defer_loading": true},
            {"type": "phone_toolset_2029", "cache_control": {"type": "ephemeral", "ttl": "1h"}},
        ])
    );
    assert_eq!(NEW.betas(), ["draw"]);
    refused_by(&mut NEW.try_into().unwrap(), named("phone"), "the name of a toolset");
    let search = raw("find", r#"{"type": "tool_search_tool_new_2029"}"#);
    refused(search.deferred(), "the search tool cannot be deferred");
}

#[test]
fn an_entry_has_one_name_at_compile_time_and_after() {
    refused(raw("pc", r#"{"type": "computer_toolset_2029"}"#), r#"of the toolset "computer""#);
    refused(raw("a", r#"{"type": "mcp_toolset", "mcp_server_name": "b"}"#), r#"toolset "b""#);
    refused(raw("a", r#"{"type": "t", "name": "b"}"#), "another `name`");
    refused(raw("shell", r#"{"type": "bash_20250124"}"#), r#"must have the name "bash""#);
    refused(raw("a b", r#"{"type": "t"}"#), "the API refuses");
}

#[test]
fn json_options_add_to_typed_ones_and_change_none() {
    let located = WEB_SEARCH_20260318.user_city("Oslo");
    assert_eq!(
        sent(located.json_options(r#"{"user_location": {"country": "NO"}}"#))["user_location"],
        json!({"type": "approximate", "city": "Oslo", "country": "NO"})
    );
    refused(located.json_options(r#"{"user_location": {"city": "Rome"}}"#), "another `city`");
    refused(BASH.json_options(r#"{"type": "bash_20241022"}"#), "another `type`");
    refused(BASH.deferred().json_options(r#"{"defer_loading": false}"#), "another `defer_loading`");
    refused(BASH.json_options("[]"), "must be an object");
    refused(BASH.json_options("{“a”: 1}"), "does not parse: key must be a string at line 1");
}

#[test]
fn what_json_options_set_is_held_to_the_rules() {
    const SHORT: &str = r#"{"cache_control": {"type": "ephemeral"}}"#;
    refused(BASH.deferred().json_options(SHORT), "a deferred tool cannot be cached");
    let late = tools![{ BASH.json_options(SHORT) }, { MCP.cached(Ttl::OneHour) }];
    says(late.verify(), "follows the five-minute one");
    let replaced = tools![{ BASH.json_options(SHORT) }].cached(Ttl::OneHour);
    assert_eq!(replaced.json().matches("cache_control").count(), 1);
    assert_eq!(breakpoints(replaced), [(0, "1h".into())]);
    refused(COMPUTER.json_options(r#"{"defer_loading": true}"#), "does not take `defer_loading`");
    refused(COMPUTER.json_options(r#"{"configs": {"zom": {}}}"#), r#"did you mean "zoom"?"#);
    refused(BASH.json_options(r#"{"eager_input_streaming": true}"#), "does not take `eager_");
}

#[test]
fn a_malformed_entry_is_refused() {
    for (entry, words) in [
        (json!([]), "must be an object"),
        (json!({"type": "custom"}), "needs a `name`"),
        (json!({"name": "a", "inputSchema": {"type": "object"}}), "needs an `input_schema`"),
        (json!({"name": 1, "type": "a_toolset"}), "`name` must be a string"),
        (json!({"type": "mcp_toolset"}), "needs `mcp_server_name`"),
        (json!({"type": "browser_toolset_20260801", "name": "browser"}), "no `name`"),
        (json!({"type": "browser_toolset_20260801", "configs": {"zoom": false}}), "`configs` must"),
        (custom(json!({"name": "a.b"})), "the API refuses"),
        (custom(json!({"description": null})), "`description` must be a string"),
        (custom(json!({"strict": "true"})), "`strict` must be true or false"),
        (custom(json!({"allowed_callers": "direct"})), "must be an array of strings"),
        (custom(json!({"cache_control": "ephemeral"})), "`cache_control` must be an object"),
        (custom(json!({"cache_control": {"type": "ephemeral", "ttl": 60}})), "`cache_control`"),
        (custom(json!({"input_schema": object(json!({"a": {"maximum": i64::MAX}}))})), "2^53"),
        (custom(json!({"input_schema": {}})), r#"must have the type "object""#),
        (custom(json!({"input_schema": {"type": "object", "required": 1}})), "2020-12"),
        (
            custom(json!({
                "input_schema": object(json!({"a": {"type": "string"}})),
                "input_examples": [{"a": "x"}, {"a": 1}],
            })),
            "example 2, at `a`",
        ),
    ] {
        refused(entry, words);
    }
}

#[test]
fn a_strict_schema_must_already_be_strict() {
    for property in [
        json!({"type": "string", "format": "uuid", "pattern": "^a+$", "default": "a", "title": "A"}),
        json!({"anyOf": [{"$ref": "#/$defs/Name"}, {"const": 1}], "description": " Either "}),
        json!({"type": "array", "items": {"enum": [1, null]}, "minItems": 1}),
        json!({"type": ["object", "null"], "additionalProperties": false, "required": []}),
        json!({"allOf": [{"$ref": "#/$defs/Name"}]}),
        json!({"allOf": [{"type": "number"}, {"type": "integer", "enum": [1, 2]}, {"const": 2}]}),
    ] {
        assert_eq!(sent(strict(property.clone())), strict(property));
    }
    for (property, words) in [
        (json!({"type": "integer", "minimum": 0}), r#"schema's "minimum"; `DynamicTool::strict`"#),
        (json!({"type": "string", "format": "regex"}), r#""format""#),
        (json!({"type": "string", "pattern": "(?=a)"}), r#""pattern""#),
        (json!({"type": "array", "items": {"type": "string"}, "minItems": 2}), r#""minItems""#),
        (json!({"oneOf": [{"type": "string"}]}), r#""oneOf""#),
        (json!({"enum": [[1]]}), r#""enum""#),
        (json!({"type": "object"}), "on every object"),
        (json!({"type": "array", "items": true}), "a type for every value"),
        (json!({"type": "string", "anyOf": [{"const": "a"}]}), "`anyOf` beside"),
        (json!({"type": ["string", "null"], "enum": ["a"]}), "`enum` beside"),
        (json!({"$ref": "#"}), "recursive"),
        (json!({"type": "string", "pattern": "^.{1,80}$"}), r#""pattern""#),
        (json!({"allOf": [{"type": "string"}, {"type": "integer"}]}), "conflicts on `type`"),
        (json!({"allOf": [{"const": 1}, {"enum": [2, 3]}]}), "conflicts on `const`"),
        (json!({"allOf": [closed("b", "string"), closed("b", "null")]}), "conflicts on `type`"),
        (json!({"allOf": [closed("b", "string"), closed("c", "string")]}), "on `required`"),
        (json!({"allOf": [{"$ref": "#/$defs/Name"}, {"const": "a"}]}), "`$ref` in one of several"),
        (json!({"allOf": [{"const": 1}, {"anyOf": [{"const": 1}]}]}), "`anyOf` in one of several"),
        (json!({"anyOf": [{"const": 1}, {"$ref": "#/properties/a/anyOf/0"}]}), r#""$ref""#),
    ] {
        refused(strict(property), words);
    }
}
