//! Serves the tools over stdio to an MCP client, for the folder given or else the current one.
//!
//! ```text
//! cargo run -p tool-core-agent --bin mcp -- path/to/project
//! ```

use std::error::Error;
use std::sync::Mutex;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::{from_value, json};
use tool_core::{CallError, Toolbox};
use tool_core_agent::{Call, Workspace};

struct Server {
    tools: Vec<rmcp::model::Tool>,
    workspace: Mutex<Workspace>,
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
        Ok(ListToolsResult::with_all_items(self.tools.clone()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let invalid = |error: &dyn Error| ErrorData::invalid_params(error.to_string(), None);
        let input = request.arguments.unwrap_or_default();
        let call = from_value(json!({"id": "mcp", "name": request.name, "input": input}));
        let outcome = match Call::from_call(&call.map_err(|error| invalid(&error))?) {
            Ok(call) => self.workspace.lock().unwrap().run(call).map_err(|it| it.to_string()),
            // In MCP, bad input is a result that the model reads; an unknown tool is an error.
            Err(CallError::Input(error)) => Err(error.to_string()),
            Err(unknown) => return Err(invalid(&unknown)),
        };
        Ok(match outcome {
            Ok(text) => CallToolResult::success(vec![ContentBlock::text(text)]).into(),
            Err(text) => CallToolResult::error(vec![ContentBlock::text(text)]).into(),
        })
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let mut tools = Vec::new();
    for tool in Call::TOOLS.iter() {
        tools.push(from_value(tool.to_mcp()?)?);
    }
    let workspace = Workspace::new(std::env::args_os().nth(1).unwrap_or(".".into()))?;
    let server = Server { tools, workspace: Mutex::new(workspace) };
    server.serve(rmcp::transport::stdio()).await?.waiting().await?;
    Ok(())
}
