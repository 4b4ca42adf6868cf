//! The same types for every contender.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
#[cfg(feature = "ours")]
use tool_core::{Tool, ToolType};

/// Book a meeting room
#[derive(Deserialize, JsonSchema)]
#[cfg_attr(feature = "ours", derive(Tool))]
pub struct BookRoom {
    /// The room's name
    #[schemars(length(min = 1, max = 40))]
    pub room: String,
    /// How long the meeting is
    #[schemars(range(min = 5, max = 480))]
    pub minutes: u32,
    /// How much it matters
    pub priority: Option<Priority>,
}

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(feature = "ours", derive(ToolType))]
#[serde(rename_all = "lowercase")]
pub enum Priority {
    Low,
    Normal,
    High,
}

macro_rules! task_list {
    ($list:ident of $task:ident $(, $derive:ident)?) => {
        /// Add tasks to the tracker
        #[derive(Deserialize, JsonSchema)]
        #[cfg_attr(feature = "ours", derive(Tool))]
        pub struct $list {
            /// The tasks to add
            #[schemars(length(min = 1))]
            pub tasks: Vec<$task>,
        }

        #[derive(Deserialize, JsonSchema)]
        $(#[cfg_attr(feature = "ours", derive($derive))])?
        pub struct $task {
            /// One line
            #[schemars(length(min = 1, max = 200))]
            pub title: String,
            /// How much it matters
            pub priority: Priority,
            /// The hours that it may take
            #[schemars(range(max = 1000))]
            pub estimate: u32,
            /// Its labels
            pub labels: Vec<String>,
            /// Whether it is done
            pub done: Option<bool>,
        }
    };
}

task_list!(AddTasks of Task, ToolType);
task_list!(AddForeignTasks of ForeignTask);

/// Write a file
#[derive(Deserialize, JsonSchema)]
#[cfg_attr(feature = "ours", derive(Tool))]
pub struct WriteFile {
    /// Where it goes
    pub path: String,
    /// Its whole text
    #[schemars(length(max = 1_000_000))]
    pub content: String,
}

/// Plot a series
#[derive(Deserialize, JsonSchema)]
#[cfg_attr(feature = "ours", derive(Tool))]
pub struct Plot {
    /// The values, in order
    pub values: Vec<f64>,
}

/// Check out a commit
#[derive(Deserialize, JsonSchema)]
#[cfg_attr(feature = "ours", derive(Tool))]
pub struct Checkout {
    /// As owner/name
    #[schemars(regex(pattern = r"^[\w.-]+/[\w.-]+$"))]
    pub repository: String,
    /// Its hash
    #[schemars(regex(pattern = "^[0-9a-f]{7,40}$"))]
    pub commit: String,
}

/// Edit a file
#[derive(Deserialize, JsonSchema)]
#[cfg_attr(feature = "ours", derive(Tool))]
pub struct EditFile {
    /// The edits, in order
    pub edits: Vec<Edit>,
}

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(feature = "ours", derive(ToolType), tool(allow(undocumented)))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Edit {
    Insert { at: Place, text: String },
    Replace { old: String, new: String },
    Delete { from: Place, to: Place },
}

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(feature = "ours", derive(ToolType), tool(allow(undocumented)))]
#[serde(untagged)]
pub enum Place {
    Line(u32),
    After { anchor: String },
}

#[cfg(feature = "ours")]
#[derive(tool_core::Toolbox)]
pub enum Call {
    WriteFile(WriteFile),
    AddTasks(AddTasks),
    BookRoom(BookRoom),
}

/// A request, whatever type its `tools` has.
#[derive(Serialize)]
struct Body<T> {
    model: &'static str,
    max_tokens: u32,
    tools: T,
}

pub fn body(tools: impl Serialize) -> String {
    serde_json::to_string(&Body { model: "claude-opus-5", max_tokens: 1024, tools }).unwrap()
}

pub const SEARCH: &str = "Search the tracker. It gives the newest matches first.";

/// Calls `$macro!` with the names of the 50 tools of the array.
#[macro_export]
macro_rules! fifty {
    ($macro:ident) => {
        $macro! {
            A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 B0 B1 B2 B3 B4 B5 B6 B7 B8 B9 C0 C1 C2 C3 C4 C5 C6 C7 C8 C9
            D0 D1 D2 D3 D4 D5 D6 D7 D8 D9 E0 E1 E2 E3 E4 E5 E6 E7 E8 E9
        }
    };
}

macro_rules! searches {
    ($($name:ident)*) => {$(
        /// Search the tracker. It gives the newest matches first.
        #[derive(Deserialize, JsonSchema)]
        #[cfg_attr(feature = "ours", derive(Tool))]
        pub struct $name {
            /// The words to look for
            #[schemars(length(min = 1))]
            pub query: String,
            /// The project to look in
            pub project: String,
            /// The most matches to give
            #[schemars(range(min = 1, max = 100))]
            pub limit: Option<u32>,
            /// Only tasks that matter this much
            pub priority: Option<Priority>,
            /// Only tasks with all of these labels
            #[serde(default)]
            pub labels: Vec<String>,
            /// Whether to look in finished tasks too
            pub include_done: Option<bool>,
        }
    )*};
}

fifty!(searches);
