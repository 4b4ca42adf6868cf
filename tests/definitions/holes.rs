//! Parts that only the schema describes.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};
use serde_json::json;
use tool_core::{ToolType, tools};

use crate::{accept, contains, property, refuse, schema, unusable};

#[derive(Deserialize, JsonSchema)]
struct Range {
    /// The first line
    #[schemars(range(min = 1))]
    from: u32,
    #[schemars(length(max = 2))]
    label: Option<Label>,
}

#[derive(Deserialize, JsonSchema)]
struct Label(String);

fn even(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"type": "integer", "multipleOf": 2})
}

#[test]
fn one_derive_on_top_of_plain_types_is_enough() {
    tool! {
        #[tool(example = {"ranges": [], "named": {}})]
        struct Input { ranges: Vec<Range>, named: Option<BTreeMap<String, Range>> }
    }
    let from = json!({"type": "integer", "minimum": 1, "description": "The first line"});
    let properties = json!({"from": from, "label": {"type": "string", "maxLength": 2}});
    assert_eq!(property::<Input>("ranges")["items"]["properties"], properties);
    tools![Input].verify().unwrap();
    accept::<Input>(json!({"ranges": [{"from": "1", "label": null}]}));
    refuse::<Input>(json!({"ranges": [{"from": 0}]}), "at `ranges[0].from`");
    refuse::<Input>(json!({"ranges": [{"from": 1, "label": "abc"}]}), "at most 2 characters");
    refuse::<Input>(json!({"ranges": [], "named": {"a": {"form": 1}}}), r#"did you mean "from"?"#);
}

#[test]
fn a_deferred_example_is_checked_at_first_use() {
    tool! {
        #[tool(example = {"range": {"from": 0}})]
        struct Field { #[tool(check_at_runtime)] range: Range }
    }
    tool! { #[tool(check_at_runtime, example = {"count": 256})] struct Whole { count: u8 } }
    tool! {
        #[tool(example = {"range": {"from": 1, "label": null}})]
        struct Null { #[tool(check_at_runtime)] range: Range }
    }
    contains(&unusable::<Field>(), "example 1, at `range.from`: expected at least 1, got 0");
    contains(&unusable::<Whole>(), "example 1, at `count`");
    contains(&unusable::<Null>(), "leave the key out");
    contains(&tools![Field].verify().unwrap_err().to_string(), "example 1");
    let panic = std::panic::catch_unwind(|| tools![Field].json()).unwrap_err();
    contains(panic.downcast_ref::<String>().unwrap(), "example 1");
}

#[test]
fn a_flattened_hole_shares_its_object() {
    tool! { struct Input { path: String, #[serde(flatten)] range: Range } }
    tool! { struct Maybe { path: String, #[serde(flatten)] range: Option<Range> } }
    assert_eq!(schema::<Input>()["required"], json!(["path", "from"]));
    assert_eq!(accept::<Input>(json!({"path": "a", "from": 2})).range.from, 2);
    refuse::<Input>(json!({"path": "a", "from": 2, "to": 3}), r#"unknown key "to""#);
    refuse::<Input>(json!({"path": "a", "from": 2, "label": "abc"}), "at most 2 characters");
    assert!(accept::<Maybe>(json!({"path": "a"})).range.is_none());
    refuse::<Maybe>(json!({"path": "a", "label": "b"}), r#""from" is missing"#);
}

#[test]
fn a_hole_at_the_root_is_held_to_the_api_s_rules() {
    #[derive(Deserialize, JsonSchema)]
    struct Odd {
        #[serde(rename = "@id")]
        id: u8,
    }
    tool! { struct Text(Label); }
    tool! { struct Keys { #[serde(flatten)] odd: Odd } }
    contains(&unusable::<Text>(), r#"must have the type "object""#);
    contains(&unusable::<Keys>(), r#""@id" is one that the API refuses"#);
}

#[test]
fn an_option_with_schema_with_is_optional() {
    fn custom<'de, D: Deserializer<'de>>(from: D) -> Result<Option<i32>, D::Error> {
        Deserialize::deserialize(from)
    }
    tool! {
        #[tool(example = {"name": "a"})]
        struct Input { name: Option<String>, #[schemars(schema_with = "even")] step: Option<i32> }
    }
    tool! {
        struct Custom {
            #[serde(deserialize_with = "custom")]
            #[schemars(schema_with = "even")]
            step: Option<i32>,
        }
    }
    assert_eq!(schema::<Input>().get("required"), None);
    assert_eq!(accept::<Input>(json!({"step": null})).step, None);
    refuse::<Input>(json!({"step": 3}), "a multiple of 2");
    assert_eq!(schema::<Custom>()["required"], json!(["step"]));
}

#[test]
fn whatever_only_schemars_can_run_is_enforced() {
    const WORD: &str = "^[a-z]+$";
    fn most() -> u8 {
        9
    }
    fn one_key(schema: &mut Schema) {
        schema.insert("maxProperties".into(), 1.into());
    }
    tool! {
        struct Input {
            #[schemars(range(min = 2, max = most()))]
            count: Option<u8>,
            #[validate(regex(path = *WORD))]
            word: Option<String>,
            #[schemars(extend("minProperties" = 1))]
            map: Option<BTreeMap<String, u8>>,
            either: Option<Either>,
        }
        #[schemars(transform = one_key)]
        struct Either { a: Option<u8>, b: Option<u8> }
    }
    accept::<Input>(json!({"count": 9, "word": "a", "map": {"a": 1}, "either": {"b": 1}}));
    refuse::<Input>(json!({"count": 10}), "from 2 to 9");
    refuse::<Input>(json!({"word": "A"}), WORD);
    refuse::<Input>(json!({"map": {}}), "at least 1 key");
    refuse::<Input>(json!({"either": {"a": 1, "b": 1}}), "at most 1 key");
}

#[test]
fn verify_names_a_keyword_that_calls_are_not_checked_against() {
    tool! {
        struct Input { #[schemars(extend("dependencies" = {"a": ["b"]}))] map: BTreeMap<String, u8> }
    }
    contains(&tools![Input].verify().unwrap_err().to_string(), "`dependencies`");
}

#[test]
fn a_schema_that_is_invalid_or_dangles_is_refused_at_first_use() {
    tool! { struct Invalid { #[schemars(extend("minimum" = "one"))] count: u8 } }
    tool! { struct Dangling { #[schemars(extend("$ref" = "#/$defs/Gone"))] count: u8 } }
    contains(&unusable::<Invalid>(), r#""minimum" must be a number"#);
    contains(&unusable::<Dangling>(), "leads to no schema");
}

#[test]
fn a_whole_document_from_schema_with_keeps_its_own_references() {
    #[derive(Deserialize, JsonSchema)]
    struct Tree {
        range: Option<Range>,
        children: Vec<Tree>,
    }
    fn document(_: &mut SchemaGenerator) -> Schema {
        schemars::schema_for!(Tree)
    }
    tool! { struct Input { #[schemars(schema_with = "document")] tree: Tree } }
    let input = json!({"tree": {"children": [{"range": {"from": 1}, "children": []}]}});
    assert!(jsonschema::is_valid(&schema::<Input>(), &input));
    accept::<Input>(input);
    refuse::<Input>(json!({"tree": {"children": [{}]}}), r#""children" is missing"#);
}

#[test]
fn a_schema_written_by_hand_wins_over_a_derived_shape() {
    macro_rules! by_hand {
        ($type:ident, $schema:tt) => {
            impl JsonSchema for $type {
                fn schema_name() -> std::borrow::Cow<'static, str> {
                    stringify!($type).into()
                }
                fn json_schema(_: &mut SchemaGenerator) -> Schema {
                    json_schema!($schema)
                }
            }
        };
    }
    #[derive(Deserialize, ToolType)]
    struct Code(String);
    by_hand!(Code, {"type": "string", "pattern": "^[A-Z]+$"});

    #[derive(ToolType)]
    struct Minutes(usize);
    by_hand!(Minutes, {"type": "string"});
    impl<'de> Deserialize<'de> for Minutes {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            let text = String::deserialize(from)?;
            text.trim_end_matches('m').parse().map(Minutes).map_err(serde::de::Error::custom)
        }
    }
    tool! { struct Input { #[serde(alias = "id")] name: String, codes: Vec<Code>, wait: Minutes } }
    assert_eq!(accept::<Input>(json!({"id": "a", "codes": ["A"], "wait": "5m"})).wait.0, 5);
    refuse::<Input>(json!({"name": "a", "codes": ["a"], "wait": "5m"}), "^[A-Z]+$");
}

#[test]
fn an_error_lists_the_documented_variants_of_a_hole_as_one() {
    #[derive(serde::Deserialize, schemars::JsonSchema)]
    enum State {
        /// Still to do
        Open,
        /// Done
        Closed,
    }
    tool!(
        struct Input {
            state: State,
        }
    );
    refuse::<Input>(json!({}), r#"expected one of "Open", "Closed""#);
}
