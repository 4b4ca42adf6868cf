//! Keywords that cannot be enforced, such as a pattern with lookaround.

use super::*;

fn tool(value: Value, definitions: Value) -> DynamicTool {
    load(&with(object(json!({"value": value})), "$defs", definitions))
}

#[test]
fn a_keyword_that_is_not_enforced_never_refuses_a_valid_value() {
    let loose = json!({"$ref": "#/$defs/Outer"});
    let definitions = json!({"Outer": {"$ref": "#/$defs/Inner"}, "Inner": {"pattern": "a(?=b)"}});
    for (schema, value) in [
        (json!({"not": loose}), json!("x")),
        (json!({"if": loose, "then": false}), json!("x")),
        (json!({"oneOf": [loose, {"type": "string"}]}), json!("x")),
        (json!({"contains": loose, "maxContains": 1}), json!(["ab", "x"])),
    ] {
        let tool = tool(schema.clone(), definitions.clone());
        assert_eq!(tool.unenforced().count(), 1);
        assert!(tool.check(&json!({"value": value})).is_ok(), "{schema}");
    }
}

#[test]
fn an_exact_reference_is_relied_on_beside_a_loose_one() {
    let schema = json!({"not": {"$ref": "#/$defs/Exact"}, "$ref": "#/$defs/Loose"});
    let tool = tool(schema, json!({"Exact": {"const": "x"}, "Loose": {"pattern": "(?=.)"}}));
    assert!(tool.check(&json!({"value": "x"})).is_err());
    assert!(tool.check(&json!({"value": "y"})).is_ok());
}
