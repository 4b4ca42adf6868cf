use std::error::Error;

use anthropic::Client;
use anthropic::types::messages::ContentBlock::Text;
use anthropic::types::messages::{MessageCreateParams, MessageParam, Model, StopReason};
use tool_core::{Protocol, ToolResult, ToolUse, Toolbox};

use crate::{Call, answer};

pub async fn ask(client: &Client, question: &str) -> Result<String, Box<dyn Error>> {
    let question = MessageParam::user(question);
    let mut request = MessageCreateParams::new(Model::ClaudeOpus5_6, [question], 4096);
    request.tools = Call::TOOLS.render(Protocol::Anthropic)?;
    for _ in 0..20 {
        let stream = client.messages().create_stream(&request).accumulate().await?;
        let mut reply = stream.final_message().await?;
        if reply.stop_reason != Some(StopReason::ToolUse) {
            return Ok(reply.text());
        }
        let mut results = Vec::new();
        for block in reply.tool_uses() {
            results.push(answer(&ToolUse::read(Protocol::Anthropic, block)?));
        }
        // The API refuses empty text in a request.
        reply.content.retain(|block| !matches!(block, Text(block) if block.text.is_empty()));
        request.messages.push(reply.into());
        request.messages.append(&mut ToolResult::render_turn(&results, Protocol::Anthropic)?);
    }
    Err("no answer after 20 turns".into())
}
