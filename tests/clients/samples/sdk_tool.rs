use anthropic::types::messages::{Tool, ToolResultBlockParam, ToolUseBlock};
use tool_core::Checked;

use crate::BookRoom;

pub fn definition() -> Tool {
    Tool::for_type::<Checked<BookRoom>>("book_room").description("Book a meeting room")
}

pub fn answer(call: &ToolUseBlock) -> ToolResultBlockParam {
    match call.parse_input::<Checked<BookRoom>>() {
        Ok(Checked(room)) => call.result(format!("booked for {}", room.minutes)),
        Err(error) => call.error_result(error.to_string()),
    }
}
