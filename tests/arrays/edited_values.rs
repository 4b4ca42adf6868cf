//! Ways in which an excluded value could still come in, or still be sent.

#![expect(dead_code, reason = "most fields are only checked")]

use std::collections::BTreeMap;

use tool_core::{CallError, DynamicCall, ToolEdit, ToolType, ToolUse, Toolbox};

use super::*;

/// File an expense
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(allow(undocumented))]
#[schemars(example = json!({"project": "payroll"}), example = json!({"project": "web"}))]
struct File {
    #[serde(default, deserialize_with = "default_for_null")]
    project: Option<Project>,
    #[serde(default, deserialize_with = "default_for_null")]
    group: Option<Group>,
    #[serde(default = "some_amount", deserialize_with = "most_for_null")]
    amount: Option<u32>,
    groups: Option<Vec<Group>>,
    id: Option<Id>,
    share: Option<f32>,
    step: Option<Step>,
    by_name: Option<BTreeMap<String, Group>>,
    pair: Option<(u8, u8)>,
}

#[derive(Debug, Default, PartialEq, Deserialize, JsonSchema, ToolType)]
#[serde(rename_all = "lowercase")]
enum Project {
    Web,
    #[default]
    Payroll,
}

#[derive(Default, Deserialize, JsonSchema, ToolType)]
#[tool(allow(undocumented))]
#[schemars(example = json!({"kind": "secret"}))]
struct Group {
    kind: String,
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[serde(untagged)]
enum Id {
    Number(u32),
    Text(String),
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[serde(rename_all = "lowercase")]
enum Step {
    Read(String),
    Wipe(String),
    Wait,
    Halt,
}

fn default_for_null<'de, D: serde::Deserializer<'de>, T: Default + Deserialize<'de>>(
    reader: D,
) -> Result<Option<T>, D::Error> {
    Ok(Some(Option::deserialize(reader)?.unwrap_or_default()))
}

fn some_amount() -> Option<u32> {
    Some(1)
}

fn most_for_null<'de, D: serde::Deserializer<'de>>(reader: D) -> Result<Option<u32>, D::Error> {
    Ok(Some(Option::deserialize(reader)?.unwrap_or(u32::MAX)))
}

#[derive(Toolbox)]
enum Call {
    File(Box<File>),
    #[tool(dynamic)]
    Dynamic(DynamicCall),
}

fn edited(edit: impl FnOnce(ToolEdit) -> ToolEdit) -> Result<ToolList, DefinitionError> {
    let mut list = ToolList::try_from(Call::TOOLS)?;
    list.edit("file", edit).map(|()| list)
}

fn read(list: &ToolList, input: Value) -> Result<Call, CallError> {
    list.read(&ToolUse::new("toolu_1", list.names().next().unwrap(), input))
}

#[track_caller]
fn file(list: &ToolList, input: Value) -> File {
    match read(list, input) {
        Ok(Call::File(file)) => *file,
        other => panic!("{:?}", other.err()),
    }
}

#[test]
fn null_does_not_reach_code_that_makes_a_value_of_it() {
    let list = edited(|tool| {
        tool.one_of("project", ["web"]).one_of("group.kind", ["open"]).maximum("amount", 9)
    });
    let read = file(&list.unwrap(), json!({"project": null, "group": null, "amount": null}));
    assert_eq!(read.project, None);
    assert!(read.group.is_none());
    assert_eq!(read.amount, Some(1));
}

#[test]
fn the_examples_of_what_holds_a_parameter_lose_its_excluded_values() {
    let list = edited(|tool| tool.one_of("project", ["web"]).one_of("groups.kind", ["open"]));
    let list = list.unwrap();
    let schema = list.get("file").unwrap().input_schema();
    assert_eq!(schema["examples"], json!([{"project": "web"}]));
    assert!(!schema["properties"]["groups"].to_string().contains("secret"));
}

#[test]
fn numbers_are_read_as_the_type_reads_them() {
    let list = edited(|tool| tool.one_of("id", [1, 2]).one_of("share", [0.1_f32])).unwrap();
    assert!(matches!(file(&list, json!({"id": 1.0})).id, Some(Id::Number(1))));
    assert!(read(&list, json!({"id": 3.0})).is_err());
    assert_eq!(file(&list, json!({"share": 0.1})).share, Some(0.1));
    assert!(list.json().contains("[0.1]"));
}

#[test]
fn a_variant_that_holds_something_is_kept_by_its_name() {
    let list = edited(|tool| tool.one_of("step", ["read", "wait"])).unwrap();
    let schema = list.get("file").unwrap().input_schema();
    for (step, is_taken) in [
        (json!({"read": "a"}), true),
        (json!("wait"), true),
        (json!({"wipe": "a"}), false),
        (json!("halt"), false),
        (json!("read"), false),
    ] {
        let input = json!({"step": step});
        assert_eq!(jsonschema::is_valid(schema, &input), is_taken, "{input}");
        assert_eq!(read(&list, input).is_ok(), is_taken);
    }
    assert!(!list.json().contains("wipe") && !list.json().contains("halt"));
}

#[test]
fn a_map_or_a_tuple_is_named_as_the_cause() {
    for path in ["by_name", "by_name.kind", "pair", "pair.0"] {
        says(edited(|tool| tool.one_of(path, ["a"])), "not into a map or a tuple");
    }
}

#[test]
fn a_discriminator_names_no_excluded_variant() {
    let branch =
        |name| json!({"type": "object", "properties": {"p": {"const": name}}, "required": ["p"]});
    let mut list = list_of([with_properties(json!({"o": {
        "oneOf": [branch("web"), branch("payroll")],
        "discriminator": {"propertyName": "p", "mapping": {"web": "W", "payroll": "P"}},
    }}))]);
    list.edit("tool", |tool| tool.one_of("o.p", ["web"])).unwrap();
    assert!(!list.json().contains("payroll"), "{}", list.json());
}

#[test]
fn a_condition_still_holds_and_gives_away_no_excluded_value() {
    let when = |values: Value, key| json!({"if": {"properties": {"p": {"enum": values}}}, "then": {"required": [key]}});
    let mut schema = object(json!({"p": {"type": "string"}, "x": {}, "y": {}}));
    schema["allOf"] = json!([when(json!(["web", "payroll"]), "x"), when(json!(["payroll"]), "y")]);
    let mut list = list_of([DynamicTool::new("tool", "", &schema).unwrap()]);
    list.edit("tool", |tool| tool.one_of("p", ["web", "api"])).unwrap();
    assert!(!list.json().contains("payroll"), "{}", list.json());

    let error = |input| read(&list, input).err().map(|error| error.to_string());
    assert_eq!(error(json!({"p": "api"})), None);
    assert_eq!(error(json!({"p": "web", "x": 1})), None);
    assert!(error(json!({"p": "web", "y": 1})).unwrap().contains(r#""x" is missing"#));
    let other = error(json!({"p": "other"})).unwrap();
    assert_eq!(error(json!({"p": "payroll"})).unwrap(), other.replace("other", "payroll"));
}
