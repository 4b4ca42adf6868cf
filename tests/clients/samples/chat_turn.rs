use async_openai::types::chat::{ChatCompletionMessageToolCalls, CreateChatCompletionRequest};
use tool_core::{Protocol, ProtocolError, ToolResult, ToolUse, Toolbox};

use crate::{Call, answer};

pub fn offer_tools(request: &mut CreateChatCompletionRequest) -> Result<(), ProtocolError> {
    request.tools = Call::TOOLS.render(Protocol::OpenAiChat)?;
    Ok(())
}

pub fn answer_calls(
    request: &mut CreateChatCompletionRequest,
    calls: &[ChatCompletionMessageToolCalls],
) -> Result<(), ProtocolError> {
    let mut results = Vec::new();
    for call in calls {
        results.push(answer(&ToolUse::read(Protocol::OpenAiChat, call)?));
    }
    request.messages.append(&mut ToolResult::render_turn(&results, Protocol::OpenAiChat)?);
    Ok(())
}
