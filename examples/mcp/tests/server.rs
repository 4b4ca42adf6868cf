//! The server as a child process of rmcp's client.

use rmcp::model::CallToolResult;
use rmcp::service::RunningService;
use rmcp::transport::TokioChildProcess;
use rmcp::{RoleClient, ServiceError, ServiceExt};
use serde_json::{Value, json};

type Client = RunningService<RoleClient, ()>;

async fn connect() -> Client {
    let server = tokio::process::Command::new(env!("CARGO_BIN_EXE_tool-core-mcp"));
    ().serve(TokioChildProcess::new(server).unwrap()).await.unwrap()
}

async fn call(
    client: &Client,
    name: &str,
    arguments: Value,
) -> Result<CallToolResult, ServiceError> {
    let request = serde_json::from_value(json!({"name": name, "arguments": arguments})).unwrap();
    client.call_tool(request).await
}

#[tokio::test]
async fn lists_titles_annotations_and_the_output_schema() {
    let client = connect().await;
    let tools = json!(client.list_all_tools().await.unwrap());
    assert!(tools[0]["description"].as_str().unwrap().contains("reset on Mondays"));
    assert_eq!(tools[1]["title"], "Find notes");
    assert_eq!(tools[1]["annotations"], json!({"readOnlyHint": true, "openWorldHint": false}));
    assert_eq!(tools[1]["inputSchema"]["properties"]["limit"]["maximum"], 50);
    assert_eq!(tools[1]["outputSchema"]["required"], json!(["notes"]));
    client.cancel().await.unwrap();
}

#[tokio::test]
async fn runs_a_tool_and_gives_a_structured_result() {
    let client = connect().await;
    for text in ["Buy tea", "Call Oslo", "More TEA"] {
        call(&client, "add_note", json!({"text": text})).await.unwrap();
    }
    let found = call(&client, "find_notes", json!({"query": "tea"})).await.unwrap();
    assert_eq!(found.structured_content, Some(json!({"notes": ["More TEA", "Buy tea"]})));
    client.cancel().await.unwrap();
}

#[tokio::test]
async fn bad_input_is_an_error_result_and_an_unknown_tool_an_error() {
    let client = connect().await;
    let mistakes = [
        (json!({"query": "tea", "limt": 3}), "limit"),
        (json!({"query": "tea", "limit": 51}), "from 1 to 50, got 51"),
    ];
    for (arguments, words) in mistakes {
        let result = json!(call(&client, "find_notes", arguments).await.unwrap());
        assert_eq!(result["isError"], true);
        assert!(result["content"][0]["text"].as_str().unwrap().contains(words), "{result}");
    }
    let Err(ServiceError::McpError(error)) = call(&client, "find_note", json!({})).await else {
        panic!("an unknown tool was answered");
    };
    assert_eq!(error.code.0, -32602);
    assert!(error.message.contains("\"find_notes\""), "{error}");
    client.cancel().await.unwrap();
}
