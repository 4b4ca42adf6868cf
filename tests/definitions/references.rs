//! Generic and recursive types, and where a `$ref` stays.

use std::collections::BTreeMap;

use serde_json::json;
use tool_core::{Tool, tools};

use crate::{accept, contains, keys, property, refuse, schema, unusable};

#[test]
fn a_generic_type_has_a_schema_for_each_use() {
    tool! {
        #[tool(example = {"flags": {"items": [true]}, "pages": {"items": [{"items": ["a"]}]}})]
        struct Input { flags: Page<bool, 1>, pages: Option<Page<Page<String, 2>, 2>> }
        struct Page<T, const N: usize> { #[schemars(length(max = N))] items: Vec<T> }
    }
    let items = json!({"type": "array", "items": {"type": "boolean"}, "maxItems": 1});
    assert_eq!(property::<Input>("flags")["properties"]["items"], items);
    assert_eq!(property::<Input>("pages")["properties"]["items"]["maxItems"], 2);
    refuse::<Input>(json!({"flags": {"items": [true, true]}}), "at most 1 item");
}

#[test]
fn a_constraint_that_misses_a_generic_field_is_refused_at_first_use() {
    tool! {
        struct Input { name: Small<String> }
        struct Small<T> { #[schemars(range(max = 9))] value: T }
    }
    contains(&unusable::<Input>(), "at `name`: at `value`: `range` applies to numbers");
}

#[test]
fn only_cycles_keep_a_reference() {
    tool! {
        #[tool(example = {"root": {"label": "a", "children": {"all": [{"label": "b"}]}}})]
        struct Input { root: Node, more: Option<Box<Input>> }
        struct Node { #[schemars(length(max = 3))] label: Label, children: Option<Many<Node>> }
        struct Label(String);
        struct Many<T> { all: Vec<T> }
    }
    let schema = schema::<Input>();
    assert_eq!(
        schema["properties"],
        json!({"root": {"$ref": "#/$defs/Node"}, "more": {"$ref": "#/$defs/Input"}})
    );
    assert_eq!(keys(&schema["$defs"]), ["Node", "Input"]);
    let label = &schema["$defs"]["Node"]["properties"]["label"];
    assert_eq!(*label, json!({"type": "string", "maxLength": 3}));
    let child = json!({"label": "a", "children": {"all": [{"label": "long"}]}});
    refuse::<Input>(json!({"root": child}), "at `root.children.all[0].label`");
}

#[test]
fn a_generic_type_may_hold_itself() {
    tool! {
        #[tool(example = {"list": {"head": 1}})]
        struct Input { list: List<u8> }
        struct List<T> { head: T, tail: Option<Box<Self>> }
    }
    accept::<Input>(json!({"list": {"head": 1, "tail": {"head": 2}}}));
    refuse::<Input>(json!({"list": {"head": 1, "tail": {"head": 256}}}), "at `list.tail.head`");
}

#[test]
fn a_recursive_or_generic_type_may_be_a_hole() {
    tool! {
        struct Input { node: Node, pair: Option<Pair<u8>> }
        #[schemars(extend("maxProperties" = 1))]
        struct Node { on: Option<bool>, #[schemars(extend("minProperties" = 1))] next: Option<Box<Node>> }
        #[schemars(extend("minProperties" = 1))]
        struct Pair<T> { left: Option<T>, #[schemars(extend("minimum" = 2))] right: Option<T> }
    }
    accept::<Input>(json!({"node": {"next": {"on": true}}, "pair": {"right": 2}}));
    refuse::<Input>(json!({"node": {"next": {}}}), "at least 1 key");
    refuse::<Input>(json!({"node": {}, "pair": {"right": 1}}), "got 1");
}

#[test]
fn a_tool_can_keep_its_references() {
    tool! {
        #[tool(keep_refs, example = {"from": 1})]
        struct Input {
            /// The start
            #[schemars(range(min = 1))]
            from: Percent,
            to: Option<Percent>,
        }
        struct Percent(#[schemars(range(max = 100))] i32);
    }
    let reference = "#/$defs/Percent";
    let from = json!({"$ref": reference, "description": "The start", "minimum": 1});
    assert_eq!(schema::<Input>()["properties"], json!({"from": from, "to": {"$ref": reference}}));
    assert_eq!(schema::<Input>()["$defs"], json!({"Percent": {"type": "integer", "maximum": 100}}));
    tools![Input].verify().unwrap();
}

#[test]
fn schemas_that_hold_each_other_in_place_are_refused() {
    tool! {
        struct Input {
            /// Never ends
            first: BTreeMap<String, First>,
        }
        struct First(#[schemars(with = "Option<Second>")] u8);
        struct Second(#[schemars(with = "Option<First>")] u8);
    }
    contains(&unusable::<Input>(), "in `First`, this leads to types that hold each other");
    assert!(Input::from_json(r#"{"first": {"a": 1}}"#).is_err());
}
