//! The crate inside the client libraries that people use, through their real types.

mod async_openai;
mod docs;
mod official_sdk;
mod rmcp_client;

/// The samples of the docs that need a client library. `docs.rs` sees that they stay the same.
mod samples {
    pub mod agent_loop;
    pub mod chat_turn;
    pub mod router_server;
    pub mod sdk_tool;
    pub mod toolbox_server;
}

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::{Tool, ToolResult, ToolUse, Toolbox};

/// Book a meeting room
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(strict, example = {"room": "Fjord", "minutes": 30})]
struct BookRoom {
    /// The room's name
    room: String,
    /// How long the meeting is
    #[schemars(range(min = 5, max = 480))]
    minutes: u32,
    /// What it is about
    agenda: Option<String>,
}

#[derive(Toolbox)]
enum Call {
    BookRoom(BookRoom),
}

fn run(call: &ToolUse, input: Call) -> ToolResult {
    let Call::BookRoom(BookRoom { room, minutes, agenda }) = input;
    let agenda = agenda.as_deref().unwrap_or("no agenda");
    ToolResult::text(call, format!("{room} for {minutes} minutes, {agenda}"))
}

fn answer(call: &ToolUse) -> ToolResult {
    ToolResult::new(call, Call::from_call(call).map(|input| run(call, input)))
}
