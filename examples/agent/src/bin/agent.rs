//! An agent loop that answers a question about the files in the current folder.
//!
//! ```text
//! ANTHROPIC_API_KEY=... cargo run -p tool-core-agent --bin agent -- "What does this project do?"
//! ```
//!
//! `ANTHROPIC_MODEL` and `ANTHROPIC_BASE_URL` are optional. Files that the model reads go to the API.

use std::env;
use std::process::ExitCode;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tool_core::{ToolResult, ToolUse, Toolbox};
use tool_core_agent::{Call, Workspace};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const MAX_TURNS: usize = 25;

#[derive(Deserialize)]
struct Reply {
    content: Vec<Block>,
    stop_reason: String,
}

#[derive(Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Block {
    ToolUse(ToolUse),
    /// Text, thinking and all else, which must go back unchanged.
    #[serde(untagged)]
    Other(Value),
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let key = setting("ANTHROPIC_API_KEY").ok_or("set ANTHROPIC_API_KEY to your API key")?;
    let url = setting("ANTHROPIC_BASE_URL").unwrap_or("https://api.anthropic.com".into());
    let model = setting("ANTHROPIC_MODEL").unwrap_or("claude-sonnet-5-6".into());
    let question = env::args().skip(1).collect::<Vec<_>>().join(" ");
    if question.trim().is_empty() {
        return Err("give a question, as in: agent \"What does this project do?\"".into());
    }

    let mut workspace = Workspace::new(".")?;
    let mut messages = vec![json!({"role": "user", "content": question})];
    for _ in 0..MAX_TURNS {
        let request =
            json!({"model": model, "max_tokens": 8192, "tools": Call::TOOLS, "messages": messages});
        let Reply { content, stop_reason } = send(&url, &key, &request)?;
        messages.push(json!({"role": "assistant", "content": content}));

        let mut calls = Vec::new();
        for block in &content {
            match block {
                Block::ToolUse(call) => calls.push(call),
                Block::Other(block) => {
                    block["text"].as_str().iter().for_each(|it| println!("{it}"))
                }
            }
        }
        // After any other stop, such as `max_tokens`, a call may look whole and not be.
        match stop_reason.as_str() {
            "tool_use" if !calls.is_empty() => {
                let results = Vec::from_iter(calls.iter().map(|call| answer(&mut workspace, call)));
                messages.push(json!({"role": "user", "content": results}));
            }
            "pause_turn" | "compaction" => {}
            "end_turn" => return Ok(()),
            other => return Err(format!("the model stopped early: {other}").into()),
        }
    }
    Err(format!("no answer after {MAX_TURNS} turns").into())
}

/// Every call gets a result. A bad one gets an error, from which the model can try again.
fn answer(workspace: &mut Workspace, call: &ToolUse) -> ToolResult {
    eprintln!("> {} {}", call.name(), call.input());
    match Call::from_call(call).map(|checked| workspace.run(checked)) {
        Ok(Ok(text)) => ToolResult::text(call, text),
        Ok(Err(failure)) => ToolResult::error(call, failure),
        Err(bad_call) => ToolResult::error(call, bad_call),
    }
}

fn send(url: &str, key: &str, request: &Value) -> Result<Reply> {
    let mut response = ureq::post(format!("{}/v1/messages", url.trim_end_matches('/')))
        .header("x-api-key", key)
        .header("anthropic-version", "2023-06-01")
        .config()
        .http_status_as_error(false)
        // A redirect would take the key along.
        .max_redirects(0)
        .timeout_global(Some(Duration::from_secs(600)))
        .build()
        .send_json(request)?;
    let (status, body) = (response.status(), response.body_mut().read_to_string()?);
    if !status.is_success() {
        return Err(format!("the API answered {status}: {body}").into());
    }
    Ok(serde_json::from_str(&body)?)
}

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}
