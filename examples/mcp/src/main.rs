//! Serves a toolbox to an MCP client over stdio.
//!
//! ```text
//! cargo run --manifest-path examples/mcp/Cargo.toml
//! ```

mod notes;

use std::error::Error;
use std::sync::Mutex;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use tool_core::{CallError, Protocol, ToolResult, ToolUse, Toolbox};

use crate::notes::{Call, Notes};

#[derive(Default)]
struct Server {
    notes: Mutex<Notes>,
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Call::TOOLS.render(Protocol::Mcp).map(ListToolsResult::with_all_items).map_err(internal)
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let call = ToolUse::read(Protocol::Mcp, &request).map_err(invalid)?;
        let result = match Call::from_call(&call) {
            Ok(input) => self.notes.lock().map_err(internal)?.run(&call, input),
            // In MCP, bad input is a result that the model reads. An unknown tool is an error.
            Err(CallError::Input(error)) => ToolResult::error(&call, error),
            Err(unknown) => return Err(invalid(unknown)),
        };
        result.render(Protocol::Mcp).map(CallToolResponse::Complete).map_err(internal)
    }
}

fn invalid(error: impl Error) -> ErrorData {
    ErrorData::invalid_params(error.to_string(), None)
}

fn internal(error: impl Error) -> ErrorData {
    ErrorData::internal_error(error.to_string(), None)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    Server::default().serve(rmcp::transport::stdio()).await?.waiting().await?;
    Ok(())
}
