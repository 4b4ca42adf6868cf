//! A streaming agent that works on the files in the current folder.
//!
//! ```text
//! ANTHROPIC_API_KEY=... cargo run -p tool-core-agent --bin agent -- "What does this project do?"
//! ```
//!
//! `ANTHROPIC_MODEL` and `ANTHROPIC_BASE_URL` are optional. Files that the model reads go to the
//! API. It can add files and cannot change one, and keeps its notes in `.agent-memory`.

mod client;
mod events;
mod terminal;

use std::env;
use std::process::ExitCode;

use serde_json::json;
use tool_core::{CallError, ToolResult, ToolUse, Toolbox};
use tool_core_agent::{Call, Workspace};

use client::Client;
use events::Reply;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const MAX_TURNS: usize = 25;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {}", terminal::printable(&error.to_string()));
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let key = setting("ANTHROPIC_API_KEY").ok_or("set ANTHROPIC_API_KEY to your API key")?;
    let url = setting("ANTHROPIC_BASE_URL").unwrap_or("https://api.anthropic.com".into());
    let model = setting("ANTHROPIC_MODEL").unwrap_or("claude-sonnet-5-6".into());
    let question = Vec::from_iter(env::args().skip(1)).join(" ");
    if question.trim().is_empty() {
        return Err("give a question, as in: agent \"What does this project do?\"".into());
    }

    let client = Client::new(&url, key);
    let mut workspace = Workspace::new(".")?;
    let mut messages = vec![json!({"role": "user", "content": question})];
    for _ in 0..MAX_TURNS {
        let reply = client.send(&json!({
            "model": model,
            "max_tokens": 16_000,
            "stream": true,
            "tools": Call::TOOLS,
            "messages": messages,
        }))?;
        let has_calls = reply.calls().next().is_some();
        let results: Vec<ToolResult> = match reply.stop_reason.as_str() {
            "tool_use" if has_calls => {
                reply.calls().map(|call| answer(&mut workspace, call)).collect()
            }
            "max_tokens" if has_calls => reply.calls().map(answer_without_running).collect(),
            "pause_turn" | "compaction" => Vec::new(),
            _ => return check_answered(&reply),
        };
        if !reply.content.is_empty() {
            messages.push(json!({"role": "assistant", "content": reply.content}));
        }
        if !results.is_empty() {
            messages.push(json!({"role": "user", "content": results}));
        }
    }
    Err(format!("no answer after {MAX_TURNS} turns").into())
}

/// Every call gets a result. A bad one gets an error, from which the model can try again.
fn answer(workspace: &mut Workspace, call: &ToolUse) -> ToolResult {
    ToolResult::new(call, Call::from_call(call).map(|checked| workspace.run(checked)))
}

/// Calls run only when the model has stopped for them. One that was cut off gets that error.
fn answer_without_running(call: &ToolUse) -> ToolResult {
    match Call::from_call(call) {
        Err(CallError::Input(error)) => ToolResult::error(call, error),
        _ => ToolResult::error(call, "not run, as your reply reached its limit; call it again"),
    }
}

fn check_answered(reply: &Reply) -> Result<()> {
    match reply.stop_reason.as_str() {
        "end_turn" if reply.has_text() => Ok(()),
        "end_turn" => Err("the model's answer is empty".into()),
        "refusal" => {
            let explanation = reply.stop_explanation.as_deref().unwrap_or("it gave no reason");
            Err(format!("the model refused: {explanation}").into())
        }
        "tool_use" => Err("the model stopped for a call, and finished none".into()),
        other => Err(format!("the model stopped early: {other}").into()),
    }
}

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}
