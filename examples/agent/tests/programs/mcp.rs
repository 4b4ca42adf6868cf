use std::path::Path;

use rmcp::service::RunningService;
use rmcp::transport::TokioChildProcess;
use rmcp::{RoleClient, ServiceError, ServiceExt};
use serde_json::{Value, json};
use tool_core::Toolbox;
use tool_core_agent::Call;

type Client = RunningService<RoleClient, ()>;

async fn connect(sandbox: &Path) -> Client {
    let mut server = tokio::process::Command::new(env!("CARGO_BIN_EXE_mcp"));
    server.arg(sandbox.join("project"));
    ().serve(TokioChildProcess::new(server).unwrap()).await.unwrap()
}

/// The text of a result, or of an error result.
async fn call(client: &Client, name: &str, arguments: Value) -> Result<String, String> {
    let request = serde_json::from_value(json!({"name": name, "arguments": arguments})).unwrap();
    let result = json!(client.call_tool(request).await.unwrap());
    let text = result["content"][0]["text"].as_str().unwrap().to_owned();
    if result["isError"] == true { Err(text) } else { Ok(text) }
}

#[tokio::test]
async fn lists_and_runs_the_tools() {
    let sandbox = crate::sandbox();
    let client = connect(sandbox.path()).await;
    let listed = client.list_all_tools().await.unwrap();
    assert_eq!(listed.len(), 3);
    for (listed, tool) in listed.iter().zip(Call::TOOLS.iter()) {
        assert_eq!(
            (&*listed.name, listed.description.as_deref()),
            (tool.name(), Some(tool.description()))
        );
        assert_eq!(json!(listed.input_schema), *tool.input_schema());
    }

    let read = call(&client, "read_file", json!({"path": "notes.txt", "first_line": 3})).await;
    assert_eq!(read.unwrap(), "3: three");
    call(&client, "todo", json!({"action": "add", "task": "Rest"})).await.unwrap();
    let list = call(&client, "todo", json!({"action": "finish", "number": 1})).await;
    assert_eq!(list.unwrap(), "1. [x] Rest");
    assert_eq!(
        call(&client, "todo", json!({"action": "finish", "number": 0})).await.unwrap_err(),
        "invalid input: at `number`: expected at least 1, got 0"
    );

    let unknown = client.call_tool(serde_json::from_value(json!({"name": "tood"})).unwrap()).await;
    assert!(matches!(unknown, Err(ServiceError::McpError(it)) if it.message.contains("\"todo\"")));
    client.cancel().await.unwrap();
}

#[tokio::test]
async fn reads_nothing_hidden_or_outside_the_folder() {
    let sandbox = crate::sandbox();
    let outside = sandbox.path().join("outside.txt");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, sandbox.path().join("project/link")).unwrap();
    let client = connect(sandbox.path()).await;
    for path in ["../outside.txt", outside.to_str().unwrap(), "link", ".env", "src/../.env", ".."] {
        for tool in ["read_file", "list_files"] {
            let error = call(&client, tool, json!({"path": path})).await.unwrap_err();
            assert_eq!(error, "the project has no such path; try `list_files`");
        }
    }
    client.cancel().await.unwrap();
}
