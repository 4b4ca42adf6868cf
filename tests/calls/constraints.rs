//! Every constraint holds, and no argument is dropped.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tool_core::{DynamicTool, ProblemKind, Tool};

use crate::{kind, parsed, refused};

/// It has no `ToolType`, as if it came from another crate.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
struct Foreign {
    #[schemars(range(max = 5))]
    level: u8,
    #[schemars(pattern("^[a-z]+$"))]
    slug: Option<String>,
    #[serde(default)]
    retries: u8,
}

part! {
    struct Range { from: u32, to: u32 }

    #[serde(untagged)]
    enum Source { File { path: String, #[schemars(range(min = 1))] line: u32 }, Web { url: String } }

    #[serde(try_from = "u8")]
    struct Even(u8);
}

impl TryFrom<u8> for Even {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        if number.is_multiple_of(2) { Ok(Even(number)) } else { Err(format!("{number} is odd")) }
    }
}

tool! {
    struct Read {
        #[serde(alias = "lines")]
        max_lines: Option<u32>,
        #[serde(flatten)]
        range: Option<Range>,
    }

    struct Mixed {
        source: Option<Source>,
        foreign: Option<Vec<Foreign>>,
        tags: Option<BTreeSet<String>>,
        ports: Option<BTreeMap<u16, bool>>,
        evens: Option<Vec<Even>>,
        any: Option<Value>,
    }

    struct Env { name: String, #[serde(flatten)] variables: BTreeMap<String, u8> }

    #[serde(tag = "action", rename_all = "lowercase")]
    enum File { Open { path: String }, Delete { path: String, force: Option<bool> }, Sync }
}

#[test]
fn a_misspelt_key_names_the_right_one() {
    assert_eq!(
        refused::<Read>(json!({"maxLines": 5})),
        r#"at `maxLines`: unknown key "maxLines"; did you mean "max_lines"?"#
    );
}

#[test]
fn aliases_and_flattened_maps_are_not_unknown() {
    assert_eq!(parsed::<Read>(json!({"lines": 5})), json!({"max_lines": 5}));
    assert_eq!(parsed::<Env>(json!({"name": "a", "JOBS": "2"})), json!({"name": "a", "JOBS": 2}));
}

#[test]
fn half_of_a_flattened_option_is_an_error() {
    assert_eq!(
        refused::<Read>(json!({"from": 5})),
        r#"the required key "to" is missing; expected an integer"#
    );
    assert_eq!(parsed::<Read>(json!({"from": 5, "to": "6"}))["to"], 6);
}

#[test]
fn a_key_given_twice_is_an_error() {
    let duplicate = Some(ProblemKind::Duplicate);
    assert_eq!(kind::<Read>(r#"{"max_lines": 1, "max_lines": 1}"#), duplicate);
    assert_eq!(kind::<Read>(r#"{"max_lines": 1, "lines": 2}"#), duplicate);
    assert_eq!(kind::<Env>(r#"{"name": "a", "x": 1, "\u0078": 2}"#), duplicate);
    assert_eq!(kind::<File>(r#"{"action": "sync", "action": "open"}"#), duplicate);
    assert_eq!(kind::<Mixed>(r#"{"any": [{"a": 1, "a": 2}]}"#), duplicate);
    assert_eq!(kind::<Mixed>(r#"{"ports": {"1": true, "1": false}}"#), duplicate);
    assert_eq!(kind::<Mixed>(r#"{"tags": ["a", "a"]}"#), duplicate);
    assert!(kind::<Mixed>(r#"{"ports": {"1": true, "01": false}}"#).is_some());
}

#[test]
fn an_error_goes_into_the_variant_that_fits() {
    assert_eq!(
        refused::<Mixed>(json!({"source": {"path": "a", "line": 0}})),
        "at `source.line`: expected at least 1, got 0"
    );
    assert_eq!(
        refused::<Mixed>(json!({"source": {"url": 1}})),
        "at `source.url`: expected a string, got 1"
    );
}

#[test]
fn an_action_takes_only_its_own_keys() {
    assert!(
        refused::<File>(json!({"action": "sync", "path": "a"})).starts_with("at `path`: unknown")
    );
    let problems = refused::<File>(json!({"action": "open", "path": "a", "force": true}));
    assert!(problems.starts_with("at `force`: unknown key"), "{problems}");
    assert_eq!(
        refused::<File>(json!({"path": "a"})),
        r#"the required key "action" is missing; expected one of "open", "delete", "sync""#
    );
}

#[test]
fn a_type_with_only_a_schema_is_checked_and_repaired_in_full() {
    assert_eq!(
        refused::<Mixed>(
            json!({"foreign": [{"level": 6, "slug": "A"}, {"level": 1, "slugs": "a"}]})
        ),
        "at `foreign[0].level`: expected a number from 0 to 5, got 6\n\
         at `foreign[0].slug`: expected a string that matches `^[a-z]+$`, got \"A\"\n\
         at `foreign[1].slugs`: unknown key \"slugs\"; did you mean \"slug\"?"
    );
    assert_eq!(
        parsed::<Mixed>(json!({"foreign": [{"level": "5", "slug": null, "retries": null}]}))["foreign"],
        json!([{"level": 5, "slug": null, "retries": 0}])
    );
}

#[test]
fn a_refusal_by_the_type_has_its_path() {
    assert_eq!(
        refused::<Mixed>(json!({"evens": [2, 3]})),
        r#"at `evens[1]`: the tool refused this value: "3 is odd""#
    );
}

#[test]
fn a_dynamic_tool_gives_the_same_outcomes() {
    let tool = DynamicTool::new("mixed", "A tool", Mixed::DEFINITION.input_schema()).unwrap();
    let wrong = json!({"tags": ["a", "a"], "sourse": {}, "source": {"url": 1}});
    assert_eq!(tool.check(&wrong).unwrap_err(), Mixed::from_value(&wrong).unwrap_err());
    assert_eq!(tool.check_json(r#"{"tags": "[\"a\"]"}"#).unwrap(), json!({"tags": ["a"]}));
}

#[test]
fn a_key_that_serde_json_treats_specially_stays_a_key() {
    let tool =
        DynamicTool::new("any", "A tool", &json!({"type": "object", "properties": {"a": {}}}));
    let input = json!({"a": {"$serde_json::private::RawValue": "[1]"}});
    assert_eq!(tool.unwrap().check(&input).unwrap(), input);
}

#[derive(Debug, serde::Deserialize, serde::Serialize, tool_core::ToolType)]
struct Dangling(u8);

impl schemars::JsonSchema for Dangling {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Dangling".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"$ref": "#/$defs/Absent"})
    }
}

tool! {
    struct Broken { value: Dangling }
}

#[test]
fn a_schema_that_cannot_be_read_lets_no_call_through() {
    assert!(refused::<Broken>(json!({"value": 1})).contains("ill defined"));
}
