//! The array in each protocol, and what a protocol has no place for.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use tool_core::{Protocol, Tool, ToolList, Toolbox, Tools, Ttl, builtin, tools};
use tool_core_tests::check_wire;

use crate::{
    BookRoom, Call, GetWeather, OTHERS, Ping, WIRES, assert_same_text, assert_says, dynamic,
    render_one,
};

const DEFERRING: Tools = tools![
    { builtin::TOOL_SEARCH_TOOL_REGEX_20251119 },
    { Ping::DEFINITION.cached(Ttl::OneHour) },
    { GetWeather::DEFINITION.deferred() },
];

#[test]
fn each_protocol_gets_its_own_form() {
    let name = "get_weather";
    let description = "Get the weather\n\nExample input:\n{\"place\":\"Oslo\"}";
    let schema = GetWeather::DEFINITION.input_schema();
    let function =
        json!({"name": name, "description": description, "parameters": schema, "strict": false});
    let declaration =
        json!({"name": name, "description": description, "parametersJsonSchema": schema});
    let forms = [
        (Protocol::Anthropic, json!(GetWeather::DEFINITION)),
        (Protocol::Mcp, json!({"name": name, "description": description, "inputSchema": schema})),
        (Protocol::OpenAiChat, json!({"type": "function", "function": function})),
        (Protocol::ClaudeViaChat, json!({"type": "function", "function": function})),
        (
            Protocol::OpenAiResponses,
            json!({
                "type": "function", "name": name, "description": description,
                "parameters": schema, "strict": false,
            }),
        ),
        (Protocol::Gemini, json!({"functionDeclarations": [declaration]})),
    ];
    for (protocol, form) in forms {
        assert_same_text(&tools![GetWeather].render(protocol).unwrap(), json!([form]));
        assert_eq!(ToolList::new().render::<Value>(protocol).unwrap(), json!([]));
    }
}

#[test]
fn anthropic_gets_the_bytes_that_the_array_serializes_to() {
    let rendered: Value = DEFERRING.render(Protocol::Anthropic).unwrap();
    assert_eq!(rendered.to_string(), DEFERRING.json());
}

#[test]
fn a_strict_tool_keeps_its_full_schema_where_there_is_no_strict_flag() {
    for (protocol, key) in
        [(Protocol::Mcp, "inputSchema"), (Protocol::Gemini, "parametersJsonSchema")]
    {
        let schema = render_one(BookRoom::DEFINITION, protocol).unwrap()[key].take();
        let minutes = json!({"type": "integer", "minimum": 5, "maximum": 480});
        assert_eq!(schema["properties"]["minutes"], minutes);
        assert!(schema["properties"].as_object().unwrap().keys().eq(["floor", "minutes", "seats"]));
        assert_eq!(schema.get("additionalProperties"), None);
    }
}

#[test]
fn claude_behind_a_gateway_keeps_its_subset_and_its_breakpoints() {
    let tools: Value =
        tools![BookRoom].cached(Ttl::OneHour).render(Protocol::ClaudeViaChat).unwrap();
    assert_eq!(tools[0]["function"]["strict"], true);
    assert_same_text(
        &tools[0]["function"]["parameters"],
        BookRoom::DEFINITION.input_schema().clone(),
    );
    assert_eq!(tools[0]["cache_control"], json!({"type": "ephemeral", "ttl": "1h"}));
}

#[test]
fn only_responses_keeps_a_tool_deferred() {
    let tools: Vec<Value> = DEFERRING.render(Protocol::OpenAiResponses).unwrap();
    assert_eq!(tools[0].get("defer_loading"), None);
    assert_eq!(tools[1]["defer_loading"], true);
    assert_eq!(tools[2..], [json!({"type": "tool_search"})]);
    for protocol in [Protocol::Mcp, Protocol::OpenAiChat, Protocol::Gemini] {
        let plain: Value = tools![Ping, GetWeather].render(protocol).unwrap();
        assert_eq!(DEFERRING.render::<Value>(protocol).unwrap(), plain);
    }
}

#[test]
fn what_only_anthropic_can_offer_is_an_error_that_names_the_tool() {
    let schema = json!({"type": "object"});
    let in_code = dynamic("sum", schema.clone()).allowed_callers(&["code_execution_20260120"]);
    let in_code = in_code.unwrap();
    for protocol in OTHERS {
        assert_says(render_one(builtin::BASH_20250124, protocol), "tool \"bash\": a built-in tool");
        assert_says(
            render_one(&in_code, protocol),
            "tool \"sum\": only Anthropic's code execution",
        );
        let raw = json!({"name": "raw", "input_schema": schema});
        assert_says(render_one(raw, protocol), "load it as a `DynamicTool`");
    }
}

#[test]
fn a_name_is_held_to_the_protocols_rule() {
    let named = |name: &str, protocol| render_one(dynamic(name, json!({})), protocol);
    for protocol in [Protocol::OpenAiChat, Protocol::ClaudeViaChat, Protocol::OpenAiResponses] {
        assert!(named(&"a".repeat(64), protocol).is_ok());
        assert_says(named(&"a".repeat(65), protocol), "at most 64 characters");
    }
    assert!(named(&"a".repeat(128), Protocol::Mcp).is_ok());
    assert!(named("3d_view", Protocol::OpenAiChat).is_ok());
    assert_says(named("3d_view", Protocol::Gemini), "starts with a letter");
}

#[test]
fn an_array_is_held_to_the_protocols_length() {
    for (protocol, most) in [(Protocol::OpenAiChat, 128), (Protocol::Gemini, 512)] {
        let mut list = ToolList::new();
        list.extend((0..most).map(|index| dynamic(&format!("tool_{index}"), json!({})))).unwrap();
        assert!(list.render::<Value>(protocol).is_ok());
        list.push(Ping::DEFINITION).unwrap();
        assert_says(list.render::<Value>(protocol), &format!("takes {most}; offer fewer"));
    }
}

#[test]
fn openai_gets_items_for_a_tuple_and_nothing_odd_at_the_root() {
    /// Go to a place
    #[derive(Deserialize, JsonSchema, Tool)]
    #[tool(allow(undocumented))]
    struct Go {
        to: (String, bool),
    }
    let tool = render_one(Go::DEFINITION, Protocol::OpenAiChat).unwrap();
    let tuple = &tool["parameters"]["properties"]["to"];
    assert_eq!(tuple["items"], json!({}));
    assert_eq!(tuple["maxItems"], 2);

    let negated = dynamic("negated", json!({"type": "object", "not": {"required": ["all"]}}));
    assert_says(render_one(negated, Protocol::OpenAiResponses), "`not` at the root");
}

#[test]
fn a_type_that_cannot_read_the_array_is_named() {
    assert_says(Call::TOOLS.render::<Vec<u8>>(Protocol::Mcp), "Vec<u8>` does not read");
}

#[test]
#[ignore = "needs the reference material"]
fn the_arrays_pass_the_wire_check() {
    for (protocol, wire) in WIRES {
        let array = tools![..DEFERRING, BookRoom];
        check_wire(wire, &json!({"tools": array.render::<Value>(protocol).unwrap()}));
    }
}

#[test]
fn a_withdrawn_tool_stays_only_in_anthropics_array() {
    let mut list = ToolList::try_from(tools![Ping, GetWeather]).unwrap();
    let _removal = list.withdraw("ping").unwrap();
    assert_eq!(list.render::<Value>(Protocol::Anthropic).unwrap(), json!(tools![Ping, GetWeather]));
    for protocol in OTHERS {
        assert_eq!(list.render::<Value>(protocol), tools![GetWeather].render(protocol));
    }
}
