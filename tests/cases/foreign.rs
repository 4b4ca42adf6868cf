//! Calls of tools whose schemas are given at run time.

use serde_json::{Value, json};
use tool_core::DynamicTool;

use crate::subject::dynamic;

/// serde reads `{"asc": null}` as a unit variant, but no schema of strings allows it.
#[test]
fn an_object_is_never_one_of_a_set_of_strings() {
    let values = json!({"type": "string", "enum": ["asc", "desc"]});
    for schema in [
        json!({"allOf": [values, {"minLength": 1}]}),
        json!({"allOf": [{"enum": ["asc", "desc"]}, {"minLength": 1}]}),
        json!({"allOf": [{"maxLength": 9}, {"anyOf": [{"const": "asc"}, {"const": "desc"}]}]}),
        values,
    ] {
        let tool = dynamic(schema.clone());
        assert!(tool.check(&json!({"value": {"asc": null}})).is_err(), "{schema}");
        assert_eq!(tool.check(&json!({"value": "asc"})), Ok(json!({"value": "asc"})));
    }
}

/// A tool whose `value` has `keywords`, which may refer to `Lists`: lists of lists, to any depth.
fn with_lists(keywords: Value) -> DynamicTool {
    // Each level of the value takes the checker through many levels of the schema.
    let mut lists = json!({"type": "array", "items": {"$ref": "#/$defs/Lists"}});
    for bound in 10..18 {
        lists = json!({"anyOf": [{"const": bound}, {"allOf": [{"maxItems": bound}, lists]}]});
    }
    let schema =
        json!({"type": "object", "properties": {"value": keywords}, "$defs": {"Lists": lists}});
    DynamicTool::new("input", "A tool", &schema).unwrap()
}

#[test]
fn a_value_too_deep_to_check_is_not_taken_to_differ() {
    let lists = json!({"$ref": "#/$defs/Lists"});
    for keywords in [
        json!({"not": lists}),
        json!({"if": lists, "then": {"type": "string"}}),
        json!({"oneOf": [lists, {"type": ["array", "string"]}]}),
    ] {
        let tool = with_lists(keywords.clone());
        for levels in [1, 30, 60, 126] {
            let call = format!(r#"{{"value":{}{}}}"#, "[".repeat(levels), "]".repeat(levels));
            assert!(tool.check_json(&call).is_err(), "{levels} levels fit {keywords}");
        }
        tool.check_json(r#"{"value":[["a"]]}"#).unwrap();
    }
}
