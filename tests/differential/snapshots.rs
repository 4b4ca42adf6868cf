//! The bytes of definitions. A change to them breaks users' prompt caches, so none may go unseen.

use serde_json::Value;
use tool_core::{DynamicTool, ToolList};
use tool_core_tests::{check_snapshot, reference_json};

use crate::cases;
use crate::compare::Case;

#[test]
fn the_bytes_of_each_type_are_unchanged() {
    let check = |case: &Case| check_snapshot(&file_name(case), &definitions(case)).err();
    let changes: Vec<String> = cases::all().iter().filter_map(check).collect();
    assert!(changes.is_empty(), "{}", changes.join("\n"));
}

/// `BTreeMap<u8, bool>` is kept in `types/BTreeMap-u8-bool.txt`.
fn file_name(case: &Case) -> String {
    let words = case.name.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        "types/unit.txt".into()
    } else {
        format!("types/{}.txt", words.join("-"))
    }
}

fn definitions(case: &Case) -> String {
    let subjects = [
        ("as a field", Some(&case.plain)),
        ("beside a hole", Some(&case.paired)),
        ("behind a hole", Some(&case.hidden)),
        ("strict", Some(&case.strict)),
        ("flattened into the tool", case.root.as_ref()),
    ];
    let mut sections = Vec::new();
    for (heading, subject) in subjects {
        let Some(subject) = subject else { continue };
        let text = (subject.bytes)().map_or("refused".into(), |bytes| readable(&bytes));
        sections.push(format!("# {heading}\n{text}\n"));
    }
    sections.join("\n")
}

/// The same bytes, with line breaks and indentation added.
fn readable(bytes: &str) -> String {
    let value: Value = serde_json::from_str(bytes).unwrap();
    assert_eq!(value.to_string(), bytes, "the snapshot would not show these bytes");
    indented(&value, "")
}

fn indented(value: &Value, margin: &str) -> String {
    let compact = value.to_string();
    if compact.len() <= 90 {
        return compact;
    }
    let inner = format!("{margin}  ");
    match value {
        Value::Array(items) => {
            let line = |item| format!("{inner}{}", indented(item, &inner));
            let lines: Vec<String> = items.iter().map(line).collect();
            format!("[\n{}\n{margin}]", lines.join(",\n"))
        }
        Value::Object(members) => {
            let line = |(key, member): (&String, &Value)| {
                format!("{inner}{}:{}", Value::from(key.as_str()), indented(member, &inner))
            };
            let lines: Vec<String> = members.iter().map(line).collect();
            format!("{{\n{}\n{margin}}}", lines.join(",\n"))
        }
        _ => compact,
    }
}

/// The public tools are not ours to keep, so each line has a tool's index and two hashes.
#[test]
#[ignore = "needs the reference material"]
fn the_bytes_of_each_public_tool_are_unchanged() {
    let mut changes = Vec::new();
    for set in ["github-mcp-server", "leantoken", "bfcl-live"] {
        let tools = reference_json(&format!("corpus/{set}/tools.json"));
        let mut lines = String::from("index, as it is, strict\n");
        for (index, tool) in tools.as_array().unwrap().iter().enumerate() {
            // Some names are refused, which need not keep a schema from the snapshot.
            let description = tool["description"].as_str().unwrap();
            let loaded = DynamicTool::new("tool", description, &tool["input_schema"]).ok();
            let strict = loaded.clone().and_then(|tool| tool.strict().ok());
            lines += &format!("{index} {} {}\n", hash(loaded), hash(strict));
        }
        changes.extend(check_snapshot(&format!("public/{set}.txt"), &lines).err());
    }
    assert!(changes.is_empty(), "{}", changes.join("\n"));
}

/// FNV-1a of the tool's bytes, as the standard hasher may change between releases of Rust.
fn hash(tool: Option<DynamicTool>) -> String {
    let Some(tool) = tool else { return "refused".into() };
    let mut list = ToolList::new();
    if list.push(tool).is_err() {
        return "over-budget".into();
    }
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for byte in serde_json::to_string(&list).unwrap().bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    format!("{hash:016x}")
}
