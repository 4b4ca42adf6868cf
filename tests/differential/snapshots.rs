//! The bytes of definitions. A change to them breaks users' prompt caches, so none may go unseen.

use serde_json::Value;
use tool_core::{DynamicTool, ToolList};
use tool_core_tests::{check_snapshot, reference_json};

use crate::case::{Case, Tools};
use crate::cases;
use crate::subject::Subject;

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
        ("as a field", Some(&case.typed.field)),
        ("beside a hole", Some(&case.beside_hole)),
        ("behind a hole", Some(&case.behind_hole)),
        ("strict", case.typed.strict.as_ref()),
        ("flattened into the tool", case.typed.root.as_ref()),
        ("flattened into a strict tool", case.strict_root.as_ref()),
    ];
    let sections =
        subjects.into_iter().filter_map(|(heading, subject)| Some(section(heading, subject?)));
    sections.collect::<Vec<_>>().join("\n")
}

/// Most forms have the bytes of the type with `ToolType`, so only the others are written out.
#[test]
fn the_bytes_of_each_generic_and_plain_type_are_unchanged() {
    let cases = cases::all();
    let heading = "The definitions that differ from those in `types`.\n";
    let mut generic = vec![heading.to_owned()];
    let mut plain = vec![heading.to_owned()];
    for case in &cases {
        generic.extend(differing_sections(case, &case.generic));
        plain.extend(case.plain.iter().flat_map(|tools| differing_sections(case, tools)));
    }
    let outcomes = [
        check_snapshot("generic.txt", &generic.join("\n")),
        check_snapshot("plain.txt", &plain.join("\n")),
    ];
    let changes: Vec<String> = outcomes.into_iter().filter_map(Result::err).collect();
    assert!(changes.is_empty(), "{}", changes.join("\n"));
}

fn differing_sections(case: &Case, tools: &Tools) -> Vec<String> {
    let pairs = [
        ("as a field", Some((&tools.field, &case.typed.field))),
        ("strict", tools.strict.as_ref().zip(case.typed.strict.as_ref())),
        ("flattened into the tool", tools.root.as_ref().zip(case.typed.root.as_ref())),
    ];
    let mut sections = Vec::new();
    for (heading, pair) in pairs {
        if let Some((subject, typed)) = pair
            && (subject.bytes)() != (typed.bytes)()
        {
            sections.push(section(&format!("{}, {heading}", case.name), subject));
        }
    }
    sections
}

fn section(heading: &str, subject: &Subject) -> String {
    let text = (subject.bytes)().map_or("refused".into(), |bytes| readable(&bytes));
    format!("# {heading}\n{text}\n")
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
