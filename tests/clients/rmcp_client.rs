//! Servers on rmcp, called by rmcp's client through a pipe in memory.

use rmcp::handler::server::wrapper::Parameters;
use rmcp::model::CallToolResult;
use rmcp::service::RunningService;
use rmcp::{RoleClient, ServerHandler, ServiceExt, tool, tool_router};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use tool_core::{Checked, Content, Protocol, ToolResult, ToolType, ToolUse, Toolbox};

use crate::Call;
use crate::samples::{router_server, toolbox_server};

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

#[tokio::test]
async fn rmcps_own_router_checks_its_parameters() {
    let client = connect(router_server::Server).await;
    let listed = json!(client.list_all_tools().await.unwrap());
    let ours: Value = Call::TOOLS.render(Protocol::Mcp).unwrap();
    assert_eq!(listed[0]["description"], "Book a meeting room");
    assert_eq!(listed[0]["inputSchema"]["properties"], ours[0]["inputSchema"]["properties"]);

    let book = async |arguments| call(&client, "book_room", arguments).await;
    assert_eq!(book(json!({"room": "Fjord", "minutes": 30})).await.unwrap(), "booked for 30");
    let misspelt = book(json!({"room": "Fjord", "minutes": 30, "agnda": "Plans"})).await;
    assert!(misspelt.unwrap_err().contains("agenda"));
    let too_short = book(json!({"room": "Fjord", "minutes": 4})).await;
    assert!(too_short.unwrap_err().contains("from 5 to 480, got 4"));
}

#[tokio::test]
async fn the_router_takes_shared_recursive_and_tagged_inputs() {
    #[derive(Deserialize, JsonSchema, ToolType)]
    #[tool(allow(undocumented))]
    struct Outline {
        #[schemars(length(max = 5))]
        title: String,
        #[serde(default)]
        parts: Vec<Outline>,
    }
    #[derive(Deserialize, JsonSchema, ToolType)]
    #[serde(tag = "action", rename_all = "lowercase")]
    #[tool(allow(undocumented))]
    enum Light {
        Dim { percent: u8 },
        Off,
    }
    struct Server;
    #[tool_router(server_handler)]
    impl Server {
        #[tool]
        fn count(&self, Parameters(Checked(outline)): Parameters<Checked<Outline>>) -> String {
            outline.parts.len().to_string()
        }
        #[tool]
        fn title(&self, Parameters(Checked(outline)): Parameters<Checked<Outline>>) -> String {
            outline.title
        }
        #[tool]
        fn light(&self, Parameters(Checked(light)): Parameters<Checked<Light>>) -> String {
            match light {
                Light::Dim { percent } => percent.to_string(),
                Light::Off => "off".into(),
            }
        }
    }
    let client = connect(Server).await;
    for tool in client.list_all_tools().await.unwrap() {
        let schema = json!(tool.input_schema);
        assert_eq!(schema["type"], "object");
        assert_eq!(schema.get("oneOf").or(schema.get("anyOf")), None, "{schema}");
        tool_core::DynamicTool::new(&tool.name, "Its references resolve", &schema).unwrap();
    }
    let outline = |title| json!({"title": "Book", "parts": [{"title": title}]});
    assert_eq!(call(&client, "count", outline("One")).await.unwrap(), "1");
    let too_long = call(&client, "title", outline("Chapter")).await;
    assert!(too_long.unwrap_err().contains("parts[0].title"));
    assert_eq!(call(&client, "light", json!({"action": "off"})).await.unwrap(), "off");
    assert!(call(&client, "light", json!({"action": "off", "percent": 1})).await.is_err());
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
