//! `Checked<T>`, through serde and schemars alone.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, schema_for};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tool_core::{Checked, Tool};

part! {
    /// One page of results
    struct Page { #[schemars(range(max = 100))] size: u32, after: Option<String> }

    struct Node { #[schemars(length(max = 3))] label: String, children: Vec<Node> }

    struct Branch { twigs: Vec<Checked<Branch>>, #[schemars(range(max = 9))] leaves: u8 }

    #[serde(tag = "action")]
    enum Action { Stop, Start { name: String } }
}

mod other {
    part! { pub struct Node { next: Option<Box<Node>>, flag: bool } }
}

tool! {
    struct Search { query: String, page: Option<Checked<Page>> }

    #[tool(no_repair, allow_unknown_keys)]
    struct Exact { count: u8 }

    struct Ping;
}

fn error<T: DeserializeOwned>(value: Value) -> String {
    serde_json::from_value::<T>(value).err().expect("it was read").to_string()
}

fn without_meta(schema: schemars::Schema) -> Value {
    let mut schema = schema.to_value();
    schema.as_object_mut().unwrap().retain(|keyword, _| keyword != "$schema" && keyword != "title");
    schema
}

#[test]
fn it_reads_as_the_tool_does() {
    for input in [
        json!({"query": "a", "page": {"size": "7"}}),
        json!({"query": "a", "page": {"size": 101}}),
        json!({"qeury": "a"}),
    ] {
        let checked = serde_json::from_value::<Checked<Search>>(input.clone());
        assert_eq!(
            checked.map(|search| json!(search)).map_err(|error| error.to_string()),
            Search::from_value(&input)
                .map(|search| json!(search))
                .map_err(|error| error.to_string()),
        );
    }
    serde_json::from_str::<Checked<Ping>>("{}").unwrap();
    let twice = serde_json::from_str::<Checked<Page>>(r#"{"size": 1, "size": 2}"#).unwrap_err();
    assert!(twice.to_string().contains("twice"), "{twice}");
}

#[test]
fn a_tool_s_options_apply() {
    assert!(error::<Checked<Exact>>(json!({"count": "1"})).contains("expected an integer"));
    assert!(error::<Checked<Box<Exact>>>(json!({"count": "1"})).contains("expected an integer"));
    let read: Checked<Exact> = serde_json::from_value(json!({"count": 1, "more": 2})).unwrap();
    assert_eq!(read.count, 1);
}

#[test]
fn its_schema_is_the_tool_s() {
    assert_eq!(without_meta(schema_for!(Checked<Search>)), *Search::DEFINITION.input_schema());
    assert_eq!(without_meta(schema_for!(Checked<Ping>)), *Ping::DEFINITION.input_schema());
}

#[test]
fn a_type_that_is_no_tool_keeps_its_doc() {
    assert_eq!(schema_for!(Checked<Page>).as_value()["description"], "One page of results");
    assert!(error::<Checked<Page>>(json!({"size": 101})).contains("at most 100"));
    assert!(error::<Checked<Vec<Page>>>(json!([{"sise": 1}])).contains("\"size\""));
}

#[test]
fn an_enum_is_one_object() {
    let schema = without_meta(schema_for!(Checked<Action>));
    assert_eq!(schema["properties"]["action"]["enum"], json!(["Stop", "Start"]));
    assert_eq!(schema.get("oneOf"), None);
    assert!(error::<Checked<Action>>(json!({"action": "Start"})).contains("name"));
}

#[test]
fn recursive_types_of_one_name_share_an_outer_schema() {
    #[derive(Deserialize, JsonSchema)]
    struct Outer {
        first: Checked<Node>,
        again: Vec<Checked<Node>>,
        second: Checked<other::Node>,
        unchecked: Node,
    }
    let leaf = |label: &str| json!({"label": label, "children": []});
    let outer = |label: &str, flag: Value| {
        json!({
            "first": {"label": "a", "children": [{"label": "b", "children": [leaf(label)]}]},
            "again": [leaf("c")],
            "second": {"flag": true, "next": {"flag": true, "next": {"flag": flag}}},
            "unchecked": leaf("d"),
        })
    };
    for settings in [SchemaSettings::draft2020_12(), SchemaSettings::draft07()] {
        let schema = settings.into_generator().into_root_schema_for::<Outer>().to_value();
        let validator = jsonschema::validator_for(&schema).unwrap();
        assert!(validator.is_valid(&outer("e", json!(true))));
        assert!(!validator.is_valid(&outer("long", json!(true))));
        assert!(!validator.is_valid(&outer("e", json!(1))));
    }
    serde_json::from_value::<Outer>(outer("e", json!(true))).unwrap();
    assert!(error::<Outer>(outer("long", json!(true))).contains("children[0].children[0].label"));
}

#[test]
fn a_type_may_hold_itself_checked() {
    let branch = |leaves: u8| json!({"leaves": 1, "twigs": [{"leaves": leaves, "twigs": []}]});
    let validator = jsonschema::validator_for(schema_for!(Checked<Branch>).as_value()).unwrap();
    assert!(validator.is_valid(&branch(9)) && !validator.is_valid(&branch(10)));
    serde_json::from_value::<Checked<Branch>>(branch(9)).unwrap();
    assert!(error::<Checked<Branch>>(branch(10)).contains("twigs[0].leaves"));
}
