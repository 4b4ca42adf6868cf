use rmcp::handler::server::wrapper::Parameters;
use rmcp::{tool, tool_router};
use tool_core::Checked;

use crate::BookRoom;

pub struct Server;

#[tool_router(server_handler)]
impl Server {
    /// Book a meeting room
    #[tool]
    fn book_room(&self, Parameters(Checked(room)): Parameters<Checked<BookRoom>>) -> String {
        format!("booked for {}", room.minutes)
    }
}
