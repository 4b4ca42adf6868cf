//! A list of tools with each kind of parameter, for the tests of edits.

use std::collections::HashMap;

use tool_core::{DynamicCall, ToolType, Toolbox};

use super::*;

/// Open a ticket
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(example = {"project": "api", "priority": "low"}, example = {"project": "secret"})]
#[expect(dead_code)]
pub(super) struct Create {
    /// Its project
    #[serde(alias = "proj")]
    project: String,
    /// How soon
    #[serde(default)]
    priority: Priority,
    /// Its labels
    #[serde(default, deserialize_with = "one_or_many")]
    labels: Vec<String>,
    /// Who takes it
    owner: Option<String>,
    /// Its queue
    #[serde(default = "secret_queue")]
    #[tool(hide_default)]
    queue: String,
    /// The estimate
    #[schemars(range(min = 1, max = 100))]
    hours: Option<u32>,
    /// Where it is shown
    #[serde(default)]
    board: Board,
    /// Where it is copied to
    copies: Option<Vec<Board>>,
}

#[derive(Default, Deserialize, serde::Serialize, JsonSchema, ToolType)]
#[serde(rename_all = "lowercase")]
enum Priority {
    /// It can wait
    #[serde(alias = "minor")]
    Low,
    /// This week
    #[default]
    Normal,
    /// Wakes the
    /// night shift
    #[serde(alias = "p0")]
    Urgent,
}

#[derive(Deserialize, serde::Serialize, JsonSchema, ToolType)]
struct Board {
    /// Who sees it
    audience: Audience,
}

#[derive(Deserialize, serde::Serialize, JsonSchema, ToolType)]
#[serde(rename_all = "lowercase")]
enum Audience {
    Team,
    Everyone,
}

impl Default for Board {
    fn default() -> Self {
        Board { audience: Audience::Everyone }
    }
}

fn secret_queue() -> String {
    "secret".into()
}

pub(super) fn one_or_many<'de, D: serde::Deserializer<'de>>(
    reader: D,
) -> Result<Vec<String>, D::Error> {
    match Value::deserialize(reader)? {
        Value::String(one) => Ok(vec![one]),
        many => serde_json::from_value(many).map_err(serde::de::Error::custom),
    }
}

/// Work with notes
#[derive(Deserialize, JsonSchema, Tool)]
#[serde(tag = "action", rename_all = "lowercase")]
#[expect(dead_code)]
pub(super) enum Notes {
    /// Show one
    Read {
        /// Its folder
        folder: String,
    },
    /// Store one
    Write {
        /// Its folder
        folder: String,
        /// Its words
        text: String,
    },
    /// Destroy them all
    #[serde(alias = "wipe")]
    Purge {
        /// The password
        passphrase: String,
    },
}

/// Send a parcel
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(keep_refs)]
#[expect(dead_code)]
pub(super) struct Ship {
    /// The sender
    from: Board,
    /// The receiver
    to: Board,
}

/// Plan some work
#[derive(Deserialize, JsonSchema, Tool)]
#[expect(dead_code)]
pub(super) struct Plan {
    /// Its project
    project: String,
    /// Its first task
    task: Task,
    /// What it is about
    subject: Option<Subject>,
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[expect(dead_code)]
struct Task {
    /// Who does it
    owner: String,
    /// Its parts
    subtasks: Vec<Task>,
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[serde(untagged)]
#[expect(dead_code)]
enum Subject {
    Repository {
        /// Its name
        repository: String,
    },
    Other(HashMap<String, String>),
}

#[derive(Toolbox)]
#[expect(dead_code)]
pub(super) enum Call {
    Create(Create),
    Notes(Notes),
    Ship(Ship),
    Plan(Plan),
    Search(Search),
    #[tool(dynamic)]
    Dynamic(DynamicCall),
}

fn foreign() -> DynamicTool {
    let schema = object(json!({
        "repo.name": {"type": ["string", "null"], "examples": ["a", "secret"]},
        "page": {"type": "integer", "default": 1, "multipleOf": 1},
        "size": {"type": "integer", "enum": [10, 50, 100], "default": 50},
    }));
    DynamicTool::new("foreign", "From elsewhere", &schema).unwrap()
}

pub(super) fn whole_list() -> ToolList {
    let mut list = ToolList::try_from(Call::TOOLS).unwrap();
    list.push(foreign()).unwrap();
    list
}
