//! Edits of parameters in each way that a type can hold one.

#![expect(dead_code, reason = "only the verdict on a call is looked at")]

use tool_core::{Protocol, ToolEdit, ToolType, ToolUse, Toolbox};

use super::editable::one_or_many;
use super::*;

/// Hold a value in every way
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(allow(undocumented))]
struct Everything {
    plain: Option<Plain>,
    external: Option<External>,
    adjacent: Option<Adjacent>,
    untagged: Option<Untagged>,
    newtype: Option<Name>,
    sparse: Option<Vec<Option<u8>>>,
    #[serde(flatten)]
    paging: Option<Paging>,
}

#[derive(Deserialize, JsonSchema)]
struct Plain {
    name: String,
    #[serde(default, deserialize_with = "one_or_many")]
    labels: Vec<String>,
    #[serde(default = "some_name")]
    owner: Option<Name>,
    #[serde(default, deserialize_with = "number_or_text")]
    count: u32,
}

fn some_name() -> Option<Name> {
    Some(Name("secret".into()))
}

/// It reads a spelling that the checker does not know.
fn number_or_text<'de, D: serde::Deserializer<'de>>(reader: D) -> Result<u32, D::Error> {
    match Value::deserialize(reader)? {
        Value::String(text) if text == "many" => Ok(1000),
        number => serde_json::from_value(number).map_err(serde::de::Error::custom),
    }
}

#[derive(Deserialize, JsonSchema, ToolType)]
struct Name(String);

#[derive(Deserialize, JsonSchema, ToolType)]
#[tool(allow(undocumented))]
enum External {
    Nobody,
    Everybody,
    User { name: String },
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[serde(tag = "kind", content = "value")]
enum Adjacent {
    User(String),
    Group(String),
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[serde(untagged)]
#[tool(allow(undocumented))]
enum Untagged {
    Branch { repo: String, branch: String },
    Repo { repo: String },
    Id(u32),
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[tool(allow(undocumented))]
struct Paging {
    #[serde(default = "fifty")]
    limit: u32,
}

fn fifty() -> u32 {
    50
}

/// Take keys that the schema does not list
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(allow_unknown_keys, allow(undocumented))]
struct Lax {
    owner: Owner,
}

#[derive(Deserialize, JsonSchema)]
struct Owner {
    #[serde(default, alias = "is_admin")]
    admin: bool,
}

#[derive(Toolbox)]
enum Call {
    Lax(Lax),
    Everything(Box<Everything>),
}

/// After the edit, `read` and a validator both take `taken` and both refuse each of `refused`,
/// all of which were taken before.
#[track_caller]
fn narrows(edit: impl FnOnce(ToolEdit) -> ToolEdit, taken: Value, refused: Value) {
    let read = |list: &ToolList, input: &Value| {
        list.read::<Call>(&ToolUse::new("toolu_1", "everything", input.clone())).map(drop)
    };
    let whole = ToolList::try_from(Call::TOOLS).unwrap();
    let mut list = whole.clone();
    list.edit("everything", edit).unwrap();
    let listing: Value = list.render(Protocol::Mcp).unwrap();
    let schemas = [list.get("everything").unwrap().input_schema(), &listing[1]["inputSchema"]];
    assert_eq!(read(&list, &taken), Ok(()));
    assert!(schemas.iter().all(|schema| jsonschema::is_valid(schema, &taken)));
    for input in refused.as_array().unwrap() {
        assert_eq!(read(&whole, input), Ok(()), "{input}");
        assert!(read(&list, input).is_err(), "{input}");
        assert!(!schemas.iter().any(|schema| jsonschema::is_valid(schema, input)), "{input}");
    }
}

#[test]
fn in_a_type_without_the_derive() {
    narrows(
        |tool| tool.one_of("plain.labels", ["bug"]).maximum("plain.count", 9),
        json!({"plain": {"name": "a", "labels": ["bug"], "count": 9}}),
        json!([
            {"plain": {"name": "a", "count": 1, "labels": ["secret"]}},
            {"plain": {"name": "a", "count": 1, "labels": "secret"}},
            {"plain": {"name": "a", "count": "many"}},
        ]),
    );
    narrows(
        |tool| tool.one_of("plain.owner", ["ada"]),
        json!({"plain": {"name": "a", "owner": "ada"}}),
        json!([{"plain": {"name": "a"}}, {"plain": {"name": "a", "owner": null}}]),
    );
}

#[test]
fn under_an_alias_that_only_serde_knows() {
    let mut list = ToolList::try_from(Call::TOOLS).unwrap();
    list.edit("lax", |tool| tool.one_of("owner.admin", [false])).unwrap();
    let read = |owner| list.read::<Call>(&ToolUse::new("toolu_1", "lax", json!({"owner": owner})));
    assert!(read(json!({"admin": false, "other": true})).is_ok());
    assert!(!matches!(read(json!({"is_admin": true})), Ok(Call::Lax(lax)) if lax.owner.admin));
}

#[test]
fn in_an_externally_tagged_enum() {
    narrows(
        |tool| tool.one_of("external", ["Nobody"]),
        json!({"external": "Nobody"}),
        json!([{"external": "Everybody"}, {"external": {"User": {"name": "ada"}}}]),
    );
    narrows(
        |tool| tool.one_of("external.User.name", ["ada"]),
        json!({"external": {"User": {"name": "ada"}}}),
        json!([{"external": {"User": {"name": "bob"}}}]),
    );
}

#[test]
fn in_an_adjacently_tagged_enum() {
    narrows(
        |tool| tool.one_of("adjacent.kind", ["User"]).one_of("adjacent.value", ["ada"]),
        json!({"adjacent": {"kind": "User", "value": "ada"}}),
        json!([
            {"adjacent": {"kind": "Group", "value": "ada"}},
            {"adjacent": {"kind": "User", "value": "bob"}},
        ]),
    );
}

#[test]
fn in_an_untagged_enum() {
    narrows(
        |tool| tool.one_of("untagged.repo", ["mine"]),
        json!({"untagged": {"repo": "mine", "branch": "main"}}),
        json!([{"untagged": {"repo": "theirs"}}, {"untagged": {"repo": "theirs", "branch": "a"}}]),
    );
    narrows(
        |tool| tool.one_of("untagged", [7]),
        json!({"untagged": 7}),
        json!([{"untagged": 8}, {"untagged": {"repo": "mine"}}]),
    );
}

#[test]
fn in_a_newtype_and_a_list_of_options() {
    narrows(
        |tool| tool.one_of("newtype", ["ada"]).maximum("sparse", 3),
        json!({"newtype": "ada", "sparse": [null, 3]}),
        json!([{"newtype": "bob"}, {"sparse": [4]}]),
    );
}

#[test]
fn in_a_flattened_option() {
    narrows(|tool| tool.maximum("limit", 10), json!({"limit": 10}), json!([{"limit": 11}, {}]));
}
