//! The Model Context Protocol, as of 2026-07-28.

use serde_json::{Map, Value, json};

use super::function::{Function, Rules};
use super::members::{arguments, member, required_string};
use super::part::{Part, parts_of};
use crate::call::{ToolResult, ToolUse};
use crate::json::Json;
use crate::schema::output_schema;
use crate::spec::OutputSchema;

pub(super) const RULES: Rules = Rules {
    vendor: "MCP",
    max_tools: usize::MAX,
    max_name_length: 128,
    name_starts_with_letter: false,
    render_tool,
    finish_array: std::convert::identity,
};

pub(super) const NO_CHOICE: &str = "MCP has no tool choice; list only the tools that may be called";

fn render_tool(function: &Function) -> Result<Value, String> {
    let metadata = &function.spec.metadata;
    let mut tool = function.name_and_description(&function.spec.examples);
    if let Some(title) = metadata.title.as_deref() {
        tool["title"] = title.into();
    }
    tool["inputSchema"] = function.full_schema()?;
    match &metadata.output {
        Some(OutputSchema::Derived(generate)) => tool["outputSchema"] = output_schema(*generate)?,
        Some(OutputSchema::Foreign(schema)) => tool["outputSchema"] = schema.clone(),
        None => {}
    }
    let hints = [
        ("readOnlyHint", metadata.read_only),
        ("destructiveHint", metadata.destructive),
        ("idempotentHint", metadata.idempotent),
        ("openWorldHint", metadata.open_world),
    ];
    let given = hints.into_iter().filter_map(|(key, hint)| Some((key.into(), hint?.into())));
    let annotations = Map::from_iter(given);
    if !annotations.is_empty() {
        tool["annotations"] = annotations.into();
    }
    Ok(tool)
}

/// Only the JSON-RPC envelope has an id, and the client library answers with it.
pub(super) fn read_call(params: Json) -> Result<ToolUse, serde_json::Error> {
    // A `tool_use` block has a `name` too.
    if member(params, "type").is_some() {
        return Err(serde::de::Error::custom("it has the key `type`"));
    }
    Ok(ToolUse::from_parts("", required_string(params, "name")?, arguments(params, "arguments")?))
}

pub(super) fn render_result(result: &ToolResult) -> Result<Value, String> {
    let content: Vec<_> =
        parts_of(result)?.into_iter().map(content_block).collect::<Result<_, _>>()?;
    let mut rendered = json!({"resultType": "complete"});
    rendered["content"] = content.into();
    if let Some(value) = result.to_json() {
        rendered["structuredContent"] = value;
    }
    if result.is_error() {
        rendered["isError"] = true.into();
    }
    Ok(rendered)
}

fn content_block(part: Part) -> Result<Value, String> {
    match part {
        Part::Text(text) => Ok(json!({"type": "text", "text": text})),
        Part::Image(image_type, data) => {
            Ok(json!({"type": "image", "data": data, "mimeType": image_type.media_type()}))
        }
        Part::ImageUrl(url) | Part::PdfUrl(url) => {
            Ok(json!({"type": "resource_link", "uri": url, "name": url}))
        }
        Part::Pdf(_) => Err("MCP takes a PDF only as a resource, which needs a URI; send its URL \
                             with `Document::url`, or its text"
            .into()),
    }
}
