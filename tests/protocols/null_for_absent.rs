//! In OpenAI's call of a strict tool, `null` for an optional field means that it is absent.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use tool_core::{Protocol, Tool, ToolList, ToolType, ToolUse, Toolbox};

use crate::calls::wire_call;
use crate::{BookRoom, Call, assert_says, dynamic, render_one};

const OPENAI: [Protocol; 2] = [Protocol::OpenAiChat, Protocol::OpenAiResponses];

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema, ToolType)]
enum Resource {
    Cores,
    Disks,
}

fn read(protocol: Protocol, name: &str, input: Value) -> ToolUse {
    ToolUse::read(protocol, &wire_call(protocol, name, &input)).unwrap()
}

#[test]
fn every_way_of_parsing_a_call_takes_it_without_repair() {
    let input = || json!({"floor": null, "minutes": 30, "seats": null});
    let booked = || Call::BookRoom(BookRoom { floor: None, minutes: 30, seats: 2 });
    let list = ToolList::try_from(Call::TOOLS).unwrap();
    let mut edited = list.clone();
    edited.edit("book_room", |tool| tool.one_of("floor", ["top"])).unwrap();
    let twin = dynamic("book_room", BookRoom::DEFINITION.input_schema().clone());
    let twin = twin.strict().unwrap().no_repair();
    for protocol in OPENAI {
        let call = read(protocol, "book_room", input());
        assert_eq!(Call::from_call(&call), Ok(booked()));
        assert_eq!(list.read(&call), Ok(booked()));
        assert_eq!(edited.read(&call), Ok(booked()));
        assert_eq!(twin.check_call(&call), Ok(json!({"minutes": 30})));
        assert_eq!(Call::from_call(&call.with_input(&input().to_string()).unwrap()), Ok(booked()));
    }
    for protocol in [Protocol::Anthropic, Protocol::ClaudeViaChat, Protocol::Mcp] {
        assert_says(Call::from_call(&read(protocol, "book_room", input())), "seats");
    }
}

#[test]
fn a_required_field_is_not_excused() {
    let call = read(Protocol::OpenAiChat, "book_room", json!({"minutes": null}));
    assert_says(Call::from_call(&call), "minutes");
}

#[test]
fn a_null_that_has_a_meaning_keeps_it() {
    /// Change a ticket
    #[derive(Debug, PartialEq, Deserialize, JsonSchema, Tool)]
    #[tool(allow(undocumented))]
    struct Update {
        #[serde(default, deserialize_with = "present")]
        assignee: Option<Option<String>>,
        #[serde(default = "one_day")]
        days: Option<u8>,
        labels: BTreeMap<String, Option<bool>>,
    }
    fn present<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Option<String>>, D::Error> {
        Option::deserialize(value).map(Some)
    }
    fn one_day() -> Option<u8> {
        Some(1)
    }
    #[derive(Debug, PartialEq, Toolbox)]
    enum Tickets {
        Update(Update),
    }
    for protocol in OPENAI {
        let input = json!({"assignee": null, "days": null, "labels": {"bug": null}});
        let labels = [("bug".into(), None)].into();
        let update = Update { assignee: Some(None), days: None, labels };
        assert_eq!(
            Tickets::from_call(&read(protocol, "update", input)),
            Ok(Tickets::Update(update))
        );
    }
}

#[test]
fn the_keys_of_other_actions_and_a_fields_own_reader_are_passed_over() {
    /// Keep a list of tasks
    #[derive(Debug, PartialEq, Deserialize, JsonSchema, Tool)]
    #[serde(tag = "action", rename_all = "lowercase")]
    #[tool(strict, no_repair, allow(undocumented))]
    enum Todo {
        Add { task: Task },
        Finish { number: u8 },
    }
    #[derive(Debug, PartialEq, Deserialize, JsonSchema, ToolType)]
    #[tool(allow(undocumented))]
    struct Task {
        #[serde(default = "three", deserialize_with = "zero_for_null")]
        priority: u8,
    }
    fn three() -> u8 {
        3
    }
    fn zero_for_null<'de, D: Deserializer<'de>>(value: D) -> Result<u8, D::Error> {
        Option::deserialize(value).map(Option::unwrap_or_default)
    }
    #[derive(Debug, PartialEq, Toolbox)]
    enum Tasks {
        Todo(Todo),
    }
    let parse = |input| Tasks::from_call(&read(Protocol::OpenAiChat, "todo", input));
    assert_eq!(
        parse(json!({"action": "add", "task": {"priority": null}, "number": null})),
        Ok(Tasks::Todo(Todo::Add { task: Task { priority: 3 } })),
    );
    assert_says(parse(json!({"action": "finish", "task": null, "number": null})), "number");
    assert_says(parse(json!({"action": "add", "task": {}, "number": 1})), "number");
}

#[test]
fn a_map_whose_keys_are_an_enum_has_only_the_entries_that_were_given() {
    /// Set the limits
    #[derive(Debug, PartialEq, Deserialize, JsonSchema, Tool)]
    #[tool(strict, check_at_runtime, no_repair, allow(undocumented))]
    struct SetLimits {
        limits: BTreeMap<Resource, u8>,
    }
    #[derive(Debug, PartialEq, Toolbox)]
    enum Limits {
        Set(SetLimits),
    }
    let input = json!({"limits": {"Cores": 2, "Disks": null}});
    let limits = [(Resource::Cores, 2)].into();
    assert_eq!(
        Limits::from_call(&read(Protocol::OpenAiChat, "set_limits", input)),
        Ok(Limits::Set(SetLimits { limits })),
    );
}

#[test]
fn a_foreign_union_at_the_root_takes_null_for_the_other_branchs_keys() {
    let branch = |key: &str| json!({"properties": {key: {"type": "string"}}, "required": [key]});
    let closed = |key: &str| {
        let mut branch = branch(key);
        branch["additionalProperties"] = false.into();
        branch
    };
    let required = |key: &str| json!({"required": [key]});
    let shared = json!({"id": {"type": "string"}, "email": {"type": "string"}});
    let schemas = [
        json!({"type": "object", "oneOf": [branch("id"), branch("email")]}),
        json!({"type": "object", "anyOf": [branch("id"), branch("email")]}),
        json!({"type": "object", "oneOf": [closed("id"), closed("email")]}),
        json!({"type": "object", "properties": shared, "oneOf": [required("id"), required("email")]}),
    ];
    for schema in schemas {
        let tool = dynamic("find", schema.clone()).strict().unwrap().no_repair();
        let call = read(Protocol::OpenAiChat, "find", json!({"id": null, "email": "a"}));
        assert_eq!(tool.check_call(&call), Ok(json!({"email": "a"})), "{schema}");
        let call = read(Protocol::OpenAiChat, "find", json!({"id": null, "email": null}));
        assert!(tool.check_call(&call).is_err(), "{schema}");
    }
}

#[test]
fn a_tool_that_is_not_strict_is_read_as_in_any_other_protocol() {
    /// Set or lift the limits
    #[derive(Debug, PartialEq, Deserialize, JsonSchema, Tool)]
    #[tool(no_repair, allow(undocumented))]
    struct SetLimits {
        limits: BTreeMap<Resource, Option<u8>>,
        #[serde(default)]
        days: u8,
    }
    #[derive(Debug, PartialEq, Toolbox)]
    enum Limits {
        Set(SetLimits),
    }
    let list = ToolList::try_from(Limits::TOOLS).unwrap();
    let twin = dynamic("set_limits", SetLimits::DEFINITION.input_schema().clone()).no_repair();
    for protocol in OPENAI {
        let call = read(protocol, "set_limits", json!({"limits": {"Disks": null}}));
        let lifted = SetLimits { limits: [(Resource::Disks, None)].into(), days: 0 };
        assert_eq!(Limits::from_call(&call), Ok(Limits::Set(lifted)));
        for key in ["days", "unknown"] {
            let call = read(protocol, "set_limits", json!({"limits": {}, key: null}));
            assert_says(Limits::from_call(&call), key);
            assert_says(list.read::<Limits>(&call), key);
            assert_says(twin.check_call(&call), key);
        }
    }
}

#[test]
fn a_strict_map_from_an_enum_to_an_option_is_not_offered() {
    /// Set or lift the limits
    #[derive(Deserialize, JsonSchema, Tool)]
    #[tool(strict, check_at_runtime, allow(undocumented))]
    struct SetLimits {
        limits: BTreeMap<Resource, Option<u8>>,
    }
    let rendered = render_one(SetLimits::DEFINITION, Protocol::OpenAiChat);
    assert_says(rendered, "`limits.Cores` may be left out or be `null`");
}
