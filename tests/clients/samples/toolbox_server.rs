use rmcp::model::{
    CallToolRequestParams, CallToolResponse, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig,
};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use tool_core::{CallError, Protocol, ProtocolError, ToolResult, ToolUse, Toolbox};

use crate::{Call, run};

pub struct Server;

type Context = rmcp::service::RequestContext<RoleServer>;
type Reply<T> = Result<T, ErrorData>;
type Page = Option<PaginatedRequestParams>;

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
    }

    async fn list_tools(&self, _: Page, _: Context) -> Reply<ListToolsResult> {
        Call::TOOLS.render(Protocol::Mcp).map(ListToolsResult::with_all_items).map_err(internal)
    }

    async fn call_tool(&self, call: CallToolRequestParams, _: Context) -> Reply<CallToolResponse> {
        let call = ToolUse::read(Protocol::Mcp, &call).map_err(internal)?;
        let result = match Call::from_call(&call) {
            Ok(input) => run(&call, input),
            Err(CallError::Input(error)) => ToolResult::error(&call, error),
            Err(unknown) => return Err(ErrorData::invalid_params(unknown.to_string(), None)),
        };
        result.render(Protocol::Mcp).map(CallToolResponse::Complete).map_err(internal)
    }
}

fn internal(error: ProtocolError) -> ErrorData {
    ErrorData::internal_error(error.to_string(), None)
}
