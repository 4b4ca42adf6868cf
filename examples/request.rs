//! Prints a complete request body: own, deferred and built-in tools, and a `tool_choice`.
//!
//! The body goes to standard output, and the beta headers and a report on the array to standard
//! error. Nothing is sent.

#![expect(dead_code, reason = "no call is answered here")]

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use tool_core::{
    DefinitionError, DynamicTool, Thinking, Tool, ToolChoice, ToolList, Tools, Ttl, builtin, tools,
};

/// Search the issue tracker
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(strict, example = {"query": "crash on start", "limit": 5})]
struct SearchIssues {
    /// Words to look for in titles and bodies
    query: String,
    /// The most issues to return
    #[schemars(range(min = 1, max = 50))]
    limit: Option<u32>,
}

/// Close an issue that is fixed or is a duplicate
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(defer_loading)]
struct CloseIssue {
    /// The issue's number
    number: u32,
}

const MODEL: &str = "claude-opus-5-6";

/// What every user gets. The compiler has checked it.
const TOOLS: Tools = tools![
    SearchIssues,
    { builtin::TOOL_SEARCH_TOOL_BM25_20251119 },
    { builtin::WEB_SEARCH_20260318.max_uses(3).allowed_domains(&["docs.rs"]) },
    { builtin::ADVISOR_20260301.model(MODEL) },
    CloseIssue,
]
.cached(Ttl::OneHour);

fn main() -> Result<(), DefinitionError> {
    // One user's own tool, as an MCP server would list it.
    let schema = json!({
        "type": "object",
        "properties": {"channel": {"type": "string"}, "text": {"type": "string"}},
        "required": ["channel", "text"],
    });
    let mut tools = ToolList::try_from(TOOLS)?;
    tools.push(DynamicTool::new("post_message", "Post to a chat channel", &schema)?.deferred())?;

    let choice = ToolChoice::auto();
    choice.check(&tools, MODEL, Thinking::Adaptive)?;

    let body = json!({
        "model": MODEL,
        "max_tokens": 4096,
        "thinking": {"type": "adaptive"},
        "tools": tools,
        "tool_choice": choice,
        "messages": [{"role": "user", "content": "Is the crash on start already reported?"}],
    });
    println!("{body:#}");
    eprintln!("\nanthropic-beta: {}\n\n{}", tools.betas().join(","), tools.report());
    Ok(())
}
