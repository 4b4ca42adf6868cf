//! Servers on rmcp, called by rmcp's client through a pipe in memory.

use rmcp::model::CallToolResult;
use rmcp::service::RunningService;
use rmcp::{RoleClient, ServerHandler, ServiceExt};
use serde_json::{Value, json};
use tool_core::{Content, Protocol, ToolResult, ToolUse, Toolbox};

use crate::Call;
use crate::samples::toolbox_server;

type Client = RunningService<RoleClient, ()>;

async fn connect(server: impl ServerHandler) -> Client {
    let (server_end, client_end) = tokio::io::duplex(4096);
    tokio::spawn(async { server.serve(server_end).await.unwrap().waiting().await });
    ().serve(client_end).await.unwrap()
}

/// The text of a result, or of an error result.
async fn call(client: &Client, name: &str, arguments: Value) -> Result<String, String> {
    let request = serde_json::from_value(json!({"name": name, "arguments": arguments})).unwrap();
    let result = json!(client.call_tool(request).await.unwrap());
    let text = result["content"][0]["text"].as_str().unwrap().to_owned();
    if result["isError"] == true { Err(text) } else { Ok(text) }
}

#[tokio::test]
async fn a_toolbox_is_listed_and_its_calls_are_checked() {
    let client = connect(toolbox_server::Server).await;
    let listed = json!(client.list_all_tools().await.unwrap());
    assert_eq!(listed.to_string(), Call::TOOLS.render::<Value>(Protocol::Mcp).unwrap().to_string());

    let book = async |arguments| call(&client, "book_room", arguments).await;
    let booked = book(json!({"room": "Fjord", "minutes": 30})).await;
    assert_eq!(booked.unwrap(), "Fjord for 30 minutes, no agenda");
    let misspelt = book(json!({"room": "Fjord", "minutes": 30, "agnda": "Plans"})).await;
    assert!(misspelt.unwrap_err().contains("agenda"));
    assert_eq!(
        book(json!({"room": "Fjord", "minutes": 4})).await.unwrap_err(),
        "invalid input: at `minutes`: expected a number from 5 to 480, got 4",
    );
}

#[test]
fn rmcps_result_keeps_everything_that_is_rendered() {
    let call = ToolUse::new("", "plot", json!({}));
    let link = Content::ImageUrl("https://example.com/a.png".into());
    let results = [
        ToolResult::content(&call, ["Plans".into(), Content::image(b"GIF89a"), link]),
        ToolResult::json(&call, &[1, 2]),
        ToolResult::error(&call, "no data"),
    ];
    for result in results {
        let typed: CallToolResult = result.render(Protocol::Mcp).unwrap();
        assert_eq!(json!(typed), result.render::<Value>(Protocol::Mcp).unwrap());
    }
}
