//! `ToolList::edit`: what is sent, and what is then read.

use tool_core::{ToolEdit, ToolUse, Toolbox, Ttl};

use super::editable::*;
use super::*;

/// One tool of a list, after an edit.
struct Edited {
    list: ToolList,
    name: &'static str,
}

#[track_caller]
fn edited(name: &'static str, edit: impl FnOnce(ToolEdit) -> ToolEdit) -> Edited {
    let mut list = whole_list();
    list.edit(name, edit).unwrap();
    Edited { list, name }
}

#[track_caller]
fn is_refused(name: &str, words: &str, edit: impl FnOnce(ToolEdit) -> ToolEdit) {
    let mut list = whole_list();
    says(list.edit(name, edit), words);
    assert_eq!(list.json(), whole_list().json());
}

impl Edited {
    fn sent(&self) -> Value {
        json!(self.list.get(self.name))
    }

    fn property(&self, key: &str) -> Value {
        self.sent()["input_schema"]["properties"][key].take()
    }

    fn required(&self) -> Value {
        self.sent()["input_schema"]["required"].take()
    }

    fn read(&self, input: &Value) -> Result<(), String> {
        let call = ToolUse::new("toolu_1", self.name, input.clone());
        self.list.read::<Call>(&call).map(drop).map_err(|error| error.to_string())
    }

    #[track_caller]
    fn takes(&self, input: Value) {
        assert_eq!(self.read(&input), Ok(()), "{input}");
    }

    #[track_caller]
    fn refuses(&self, input: Value) -> String {
        self.read(&input).expect_err(&input.to_string())
    }
}

#[test]
fn values_are_sent_and_enforced_under_the_key_and_its_alias() {
    let tool = edited("create", |tool| tool.one_of("project", ["api", "web", "api"]));
    assert_eq!(
        tool.property("project"),
        json!({"type": "string", "enum": ["api", "web"], "description": "Its project"})
    );
    tool.takes(json!({"project": "web"}));
    tool.takes(json!({"proj": "API"}));
    assert!(tool.refuses(json!({"project": "secret"})).contains(r#""api", "web""#));
    tool.refuses(json!({"proj": "secret"}));
}

#[test]
fn examples_that_no_longer_fit_are_dropped() {
    let tool = edited("create", |tool| tool.one_of("project", ["api"]));
    assert_eq!(tool.sent()["input_examples"], json!([{"project": "api", "priority": "low"}]));
    let tool = edited("create", |tool| tool.one_of("project", ["web"]));
    assert_eq!(tool.sent().get("input_examples"), None);
}

#[test]
fn an_excluded_variant_is_neither_sent_nor_taken_nor_suggested() {
    let tool = edited("create", |tool| tool.one_of("priority", ["low", "normal", "unheard_of"]));
    assert_eq!(
        tool.property("priority"),
        json!({
            "type": "string",
            "enum": ["low", "normal"],
            "description": "How soon\n\n- `low`: It can wait\n- `normal`: This week",
            "default": "normal",
        })
    );
    tool.takes(json!({"project": "a"}));
    tool.takes(json!({"project": "a", "priority": "minor"}));
    for priority in [json!("p0"), json!("URGENT"), json!("urgen"), json!({"p0": null}), json!(2)] {
        let message = tool.refuses(json!({"project": "a", "priority": priority}));
        assert!(!message.contains("urgent"), "{message}");
    }
}

#[test]
fn a_parameter_whose_default_is_excluded_or_unknown_becomes_required() {
    for (key, value) in [("priority", "low"), ("queue", "open")] {
        let tool = edited("create", |tool| tool.one_of(key, [value]));
        assert_eq!(tool.required(), json!(["project", key]));
        assert_eq!(tool.property(key).get("default"), None);
        tool.takes(json!({"project": "a", key: value}));
        tool.refuses(json!({"project": "a"}));
        tool.refuses(json!({"project": "a", key: null}));
    }
}

#[test]
fn an_option_stays_optional() {
    let tool = edited("create", |tool| tool.one_of("owner", ["ada"]).maximum("hours", 8));
    assert_eq!(tool.required(), json!(["project"]));
    tool.takes(json!({"project": "a", "owner": null, "hours": null}));
    tool.refuses(json!({"project": "a", "owner": "bob"}));
}

#[test]
fn the_default_of_a_parent_does_not_get_round_an_edit() {
    let tool = edited("create", |tool| tool.one_of("board.audience", ["team"]));
    assert_eq!(tool.required(), json!(["project", "board"]));
    assert!(!tool.property("board").to_string().contains("everyone"));
    tool.takes(json!({"project": "a", "board": {"audience": "team"}}));
    tool.refuses(json!({"project": "a", "board": {"audience": "everyone"}}));
    tool.refuses(json!({"project": "a"}));
    edited("create", |tool| tool.one_of("board.audience", ["everyone"]))
        .takes(json!({"project": "a"}));
}

#[test]
fn an_edit_reaches_into_lists_however_they_are_read() {
    let tool =
        edited("create", |tool| tool.one_of("labels", ["bug"]).one_of("copies.audience", ["team"]));
    assert_eq!(tool.property("labels")["items"], json!({"type": "string", "enum": ["bug"]}));
    tool.takes(json!({"project": "a", "labels": ["bug"], "copies": [{"audience": "team"}]}));
    tool.refuses(json!({"project": "a", "labels": ["bug", "secret"]}));
    tool.refuses(json!({"project": "a", "labels": "secret"}));
    tool.refuses(json!({"project": "a", "copies": [{"audience": "everyone"}]}));
}

#[test]
fn bounds_only_narrow() {
    let tool = edited("create", |tool| {
        tool.minimum("hours", 0)
            .maximum("hours", 8)
            .max_length("labels", 1)
            .min_length("project", 2)
    });
    let hours = tool.property("hours");
    assert_eq!([&hours["minimum"], &hours["maximum"]], [1, 8]);
    assert_eq!(tool.property("labels")["maxItems"], 1);
    tool.takes(json!({"project": "ab", "hours": "8", "labels": ["a"]}));
    assert!(tool.refuses(json!({"project": "ab", "hours": 500})).contains("from 1 to 8"));
    tool.refuses(json!({"project": "ab", "labels": ["a", "b"]}));
    tool.refuses(json!({"project": "a"}));
}

#[test]
fn a_second_edit_narrows_the_first() {
    let mut tool = edited("create", |tool| tool.one_of("project", ["api", "web"]));
    tool.list.edit("create", |tool| tool.one_of("project", ["web", "secret"])).unwrap();
    tool.list.edit("create", |tool| tool.describe("Today is Monday")).unwrap();
    assert_eq!(tool.sent()["description"], "Today is Monday");
    assert_eq!(tool.property("project")["enum"], json!(["web"]));
    tool.refuses(json!({"project": "secret"}));
}

#[test]
fn a_new_description_keeps_the_list_of_variants() {
    let tool = edited("create", |tool| {
        tool.describe_parameter("priority", "Ask first\r\n").one_of("priority", ["urgent"])
    });
    assert_eq!(
        tool.property("priority")["description"],
        "Ask first\n\n- `urgent`: Wakes the\n  night shift"
    );
}

#[test]
fn narrowing_a_tag_takes_away_the_other_variants_and_their_parameters() {
    let tool =
        edited("notes", |tool| tool.one_of("action", ["read", "write"]).one_of("folder", ["mine"]));
    let mut seen = vec![tool.sent().to_string()];
    tool.takes(json!({"action": "write", "folder": "mine", "text": "a"}));
    seen.push(tool.refuses(json!({"action": "read", "folder": "theirs"})));
    seen.push(tool.refuses(json!({"action": "write", "folder": "theirs", "text": "a"})));
    seen.push(tool.refuses(json!({"action": "wipe"})));
    seen.push(tool.refuses(json!({"action": "purg", "passphras": "a"})));
    seen.push(tool.refuses(json!({"action": "read", "folder": "mine", "passphras": "a"})));
    for text in seen {
        assert!(!text.contains("purge") && !text.contains("passphrase"), "{text}");
    }
    let reader = edited("notes", |tool| tool.one_of("action", ["read"]));
    assert_eq!(reader.required(), json!(["action", "folder"]));
    assert!(!reader.sent().to_string().contains("write"));
}

#[test]
fn one_use_of_a_shared_definition_is_edited_alone() {
    let mut tool = edited("ship", |tool| tool.one_of("from.audience", ["team"]));
    tool.takes(json!({"from": {"audience": "team"}, "to": {"audience": "everyone"}}));
    tool.refuses(json!({"from": {"audience": "everyone"}, "to": {"audience": "team"}}));
    tool.list.edit("ship", |tool| tool.one_of("to.audience", ["team"])).unwrap();
    assert!(!tool.sent().to_string().contains("everyone"));
}

#[test]
fn a_strict_tool_stays_strict_and_in_its_place() {
    let mut list = list_of([Search::DEFINITION.cached(Ttl::OneHour), Archive::DEFINITION]);
    list.edit("search", |tool| tool.maximum("page", 3)).unwrap();
    let tool = Edited { list, name: "search" };
    assert_eq!(tool.sent()["strict"], true);
    assert_eq!(breakpoints(&tool.list), [(0, "1h".into())]);
    assert_eq!(tool.property("page")["description"], "The page\n\nAt most 3.");
    tool.refuses(json!({"query": "a", "page": 4}));
}

#[test]
fn a_dynamic_tool_is_edited_too() {
    let tool = edited("foreign", |tool| {
        tool.one_of("repo.name", ["a"]).maximum("page", 5).maximum("size", 20)
    });
    assert_eq!(
        tool.property("repo.name"),
        json!({"type": "string", "enum": ["a"], "examples": ["a"]})
    );
    assert_eq!(tool.property("size"), json!({"type": "integer", "enum": [10]}));
    assert_eq!(tool.required(), json!(["repo.name", "size"]));
    tool.takes(json!({"repo.name": "a", "size": "10"}));
    tool.refuses(json!({"repo.name": null, "size": 10}));
    tool.refuses(json!({"repo.name": "a", "size": 10, "page": 6}));
    assert!(!tool.refuses(json!({"repo.name": "a", "size": 20})).contains("50"));
}

#[test]
fn a_key_that_a_foreign_condition_names_is_edited_like_any_other() {
    let mut schema = object(json!({"id": {"type": "integer"}, "name": {"type": "string"}}));
    schema["anyOf"] = json!([{"required": ["id"]}, {"required": ["name"]}]);
    let mut list = list_of([DynamicTool::new("find", "", &schema).unwrap()]);
    list.edit("find", |tool| tool.maximum("id", 9)).unwrap();
    let tool = Edited { list, name: "find" };
    assert_eq!(tool.property("id")["maximum"], 9);
    tool.takes(json!({"id": 9}));
    tool.refuses(json!({"id": 10, "name": "a"}));
}

#[test]
fn an_edit_shows_in_no_other_list_and_not_in_the_const() {
    let before = Call::TOOLS.json().to_owned();
    let other = Edited { list: ToolList::try_from(Call::TOOLS).unwrap(), name: "create" };
    let mut own = other.list.clone();
    own.edit("create", |tool| tool.describe("Mine").one_of("project", ["mine"])).unwrap();
    assert_eq!(other.list.json(), before);
    assert_eq!(serde_json::to_string(&Call::TOOLS).unwrap(), before);
    other.takes(json!({"project": "theirs"}));
    assert!(Create::from_json(r#"{"project": "theirs"}"#).is_ok());
}

#[test]
fn an_edit_that_leaves_no_value_is_an_error() {
    const WORDS: &str = "leaves no value";
    is_refused("create", WORDS, |tool| tool.one_of("project", [""; 0]));
    is_refused("create", WORDS, |tool| tool.one_of("project", [1]));
    is_refused("create", WORDS, |tool| tool.one_of("priority", ["minor"]));
    is_refused("create", WORDS, |tool| tool.minimum("hours", 101));
    is_refused("create", WORDS, |tool| tool.minimum("hours", 2.2).maximum("hours", 2.8));
    is_refused("create", WORDS, |tool| tool.min_length("labels", 3).max_length("labels", 2));
    is_refused("create", WORDS, |tool| tool.max_length("priority", 2));
    is_refused("search", WORDS, |tool| tool.minimum("page", 1_i64 << 31));
    is_refused("foreign", WORDS, |tool| tool.maximum("size", 9));
}

#[test]
fn an_edit_that_could_be_got_round_is_an_error() {
    is_refused("plan", "recursive type", |tool| tool.one_of("task.owner", ["ada"]));
    is_refused("plan", "takes any key", |tool| tool.one_of("subject.repository", ["mine"]));
    let tool = edited("plan", |tool| tool.one_of("project", ["api"]));
    tool.refuses(json!({"project": "web", "task": {"owner": "ada", "subtasks": []}}));

    let mut list = list_of([with_properties(json!({"a": {"type": "string"}, "b": {"$ref": "#"}}))]);
    says(list.edit("tool", |tool| tool.one_of("a", ["a"])), "recursive type");
}

#[test]
fn a_mistaken_edit_says_what_is_wrong() {
    is_refused("craete", r#"did you mean "create"?"#, |tool| tool);
    is_refused("create", r#"did you mean "project"?"#, |tool| tool.one_of("projcet", ["a"]));
    is_refused("create", r#"did you mean "audience"?"#, |tool| {
        tool.one_of("copies.audiense", ["a"])
    });
    is_refused("create", "not a number", |tool| tool.maximum("project", 1));
    is_refused("create", "finite number", |tool| tool.maximum("hours", f64::NAN));
    is_refused("create", "2^53", |tool| tool.maximum("hours", u64::MAX));
    is_refused("create", "only a string or a list", |tool| tool.max_length("hours", 1));
    is_refused("create", "strings, numbers and booleans", |tool| tool.one_of("labels", [["a"]]));
    is_refused("create", "is empty", |tool| tool.describe(" "));
    is_refused("notes", "describe the tool", |tool| tool.describe_parameter("action", "A"));
    says(list_of([BASH]).edit("bash", |tool| tool.describe("A")), "cannot be edited");
}
