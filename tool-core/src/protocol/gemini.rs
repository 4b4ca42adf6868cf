//! Gemini's `generateContent`.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use super::choice::Mode;
use super::function::{Function, Rules};
use super::members::{arguments, member, required, required_string, string};
use super::part::{PDF, Part, joined_text, parts_of};
use crate::call::content::ImageType;
use crate::call::{ToolResult, ToolUse};
use crate::json::Json;
use crate::schema::keywords;

pub(super) const RULES: Rules = Rules {
    vendor: "Gemini",
    max_tools: 512,
    max_name_length: 128,
    name_starts_with_letter: true,
    render_tool,
    finish_array: group_tools,
};

const IMAGE_TYPES: [ImageType; 3] = [ImageType::Png, ImageType::Jpeg, ImageType::Webp];

fn render_tool(function: &Function) -> Result<Value, String> {
    let mut schema = function.full_schema()?;
    check_recursion(&schema)?;
    keywords::transform(&mut schema, &mut |schema| {
        write_const_as_enum(schema);
        isolate_reference(schema);
    });
    let mut declaration = function.name_and_description(&function.spec.examples);
    declaration["parametersJsonSchema"] = schema;
    Ok(declaration)
}

/// One entry of `tools` holds all the functions.
fn group_tools(declarations: Vec<Value>) -> Vec<Value> {
    if declarations.is_empty() {
        return Vec::new();
    }
    vec![Value::from_iter([("functionDeclarations", declarations)])]
}

/// Gemini ignores `const`, and so would not see an enum's tag.
fn write_const_as_enum(schema: &mut Map<String, Value>) {
    if let Some(index) = schema.keys().position(|keyword| keyword == "const")
        && let Some(value) = schema.shift_remove("const")
    {
        schema.shift_remove("enum");
        schema.shift_insert(index.min(schema.len()), "enum".into(), json!([value]));
    }
}

/// Gemini takes nothing beside a `$ref`, such as the description of a field of a recursive type.
fn isolate_reference(schema: &mut Map<String, Value>) {
    if schema.len() > 1
        && !schema.contains_key("anyOf")
        && let Some(target) = schema.shift_remove("$ref")
    {
        schema.shift_insert(0, "anyOf".into(), json!([{"$ref": target}]));
    }
}

/// Refuses a type that holds itself in a required property, even of one variant or as nullable.
fn check_recursion(root: &Value) -> Result<(), String> {
    let mut references = Vec::new();
    keywords::visit(root, &mut |schema| references.extend(keywords::text(schema, "$ref")));
    let mut unresolved: HashMap<&str, Vec<&str>> = HashMap::new();
    for reference in references {
        let target = reference.strip_prefix('#').and_then(|pointer| root.pointer(pointer));
        unresolved.entry(reference).or_insert_with(|| {
            let mut needed = Vec::new();
            push_needed_references(target.unwrap_or(&Value::Null), &mut needed);
            needed
        });
    }
    // What is left once every target that ends has been taken out is a loop.
    while !unresolved.is_empty() {
        let ends = |needed: &[&str]| !needed.iter().any(|target| unresolved.contains_key(target));
        let ending = unresolved.iter().filter(|(_, needed)| ends(needed));
        let ending: Vec<&str> = ending.map(|(reference, _)| *reference).collect();
        if ending.is_empty() {
            return Err("Gemini takes a type that holds itself only through an optional field or \
                        a list that may be empty; make the field an `Option` or a `Vec`"
                .into());
        }
        for reference in ending {
            unresolved.remove(reference);
        }
    }
    Ok(())
}

/// The references that are not behind an optional property or a list that may be empty.
fn push_needed_references<'a>(schema: &'a Value, needed: &mut Vec<&'a str>) {
    let Value::Object(members) = schema else { return };
    needed.extend(keywords::text(members, "$ref"));
    for (keyword, value) in members {
        let children: Vec<&Value> = match keyword.as_str() {
            "properties" => keywords::required(members).filter_map(|key| value.get(key)).collect(),
            "items" if schema["minItems"].as_u64().unwrap_or(0) == 0 => continue,
            _ if keywords::is_definitions(keyword) => continue,
            _ => keywords::under(keyword, value).collect(),
        };
        for child in children {
            push_needed_references(child, needed);
        }
    }
}

pub(super) fn render_choice(mode: &Mode, one_at_a_time: bool) -> Result<Value, String> {
    if one_at_a_time {
        return Err("Gemini cannot be held to one call; remove `disable_parallel_tool_use`".into());
    }
    let config = match mode {
        Mode::Auto => json!({"mode": "AUTO"}),
        Mode::Any => json!({"mode": "ANY"}),
        Mode::None => json!({"mode": "NONE"}),
        Mode::Tool(name) => json!({"mode": "ANY", "allowedFunctionNames": [name]}),
    };
    Ok(json!({"functionCallingConfig": config}))
}

pub(super) fn read_call(part: Json) -> Result<ToolUse, serde_json::Error> {
    let function_call = required(part, "functionCall")?;
    let id = string(function_call, "id")?.unwrap_or_default();
    let name = required_string(function_call, "name")?;
    let call = ToolUse::from_parts(id, name, arguments(function_call, "args")?);
    // Vertex can stream a call in pieces, and one piece would read as a call with no arguments.
    let will_continue =
        member(function_call, "willContinue").is_some_and(|flag| flag.to_value() == true);
    let has_pieces = member(function_call, "partialArgs").is_some_and(|pieces| pieces.len(0) > 0);
    Ok(if will_continue || has_pieces { call.stream().abort() } else { call })
}

pub(super) fn render_result(result: &ToolResult) -> Result<Value, String> {
    let name = result.tool_name().ok_or(
        "Gemini needs the tool's name, which a deserialized result lacks; make the result from its \
         call, as with `ToolResult::content(&call, stored.parts())`",
    )?;
    let parts = parts_of(result)?;
    let output = result.to_json().filter(|value| !has_reference_key(value));
    let output = output.unwrap_or_else(|| joined_text(&parts).into());
    let key = if result.is_error() { "error" } else { "output" };

    let mut response = json!({});
    if !result.tool_use_id().is_empty() {
        response["id"] = result.tool_use_id().into();
    }
    response["name"] = name.into();
    response["response"] = Value::from_iter([(key, output)]);
    let media: Vec<_> = parts.into_iter().filter_map(inline_data).collect::<Result<_, _>>()?;
    if !media.is_empty() {
        response["parts"] = media.into();
    }
    Ok(Value::from_iter([("functionResponse", response)]))
}

/// Gemini takes a `$ref` key in a response for the name of a media part, and answers 400.
fn has_reference_key(value: &Value) -> bool {
    match value {
        Value::Object(members) => {
            members.contains_key("$ref") || members.values().any(has_reference_key)
        }
        Value::Array(items) => items.iter().any(has_reference_key),
        _ => false,
    }
}

/// `None` for text.
fn inline_data(part: Part) -> Option<Result<Value, String>> {
    let inline =
        |media_type, data| Ok(json!({"inlineData": {"mimeType": media_type, "data": data}}));
    Some(match part {
        Part::Text(_) => return None,
        Part::Image(image_type, data) if IMAGE_TYPES.contains(&image_type) => {
            inline(image_type.media_type(), data)
        }
        Part::Image(image_type, _) => {
            Err(format!("Gemini takes no {}; send PNG, JPEG or WebP", image_type.media_type()))
        }
        Part::Pdf(data) => inline(PDF, data),
        Part::ImageUrl(_) | Part::PdfUrl(_) => {
            Err("Gemini fetches no URL in a result; send the file's bytes".into())
        }
    })
}
