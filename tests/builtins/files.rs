//! Bash, the text editor and memory.

use std::path::Path;

use serde_json::{Value, json};
use tool_core::__private::BuiltinInput;
use tool_core::builtin::{self, Bash, LineRange, Memory, MemoryPath, TextEditor};
use tool_core::{InputError, ProblemKind, ToolDefinition, ToolUse};

use crate::{assert_refused, read};

const EDITORS: [ToolDefinition; 4] = [
    builtin::TEXT_EDITOR_20241022.definition(),
    builtin::TEXT_EDITOR_20250124.definition(),
    builtin::TEXT_EDITOR_20250429.definition(),
    builtin::TEXT_EDITOR_20250728.definition(),
];

fn editor(input: Value) -> Result<TextEditor, InputError> {
    read(TextEditor::DEFINITION, input)
}

fn memory(input: Value) -> Result<Memory, InputError> {
    read(Memory::DEFINITION, input)
}

#[test]
fn bash_runs_a_command_or_restarts() {
    const VERSIONS: [ToolDefinition; 2] = [builtin::BASH_20241022.definition(), Bash::DEFINITION];
    for version in VERSIONS {
        let bash = |input| read::<Bash>(version, input);
        let run = Ok(Bash::Run { command: "ls".into() });
        assert_eq!(bash(json!({"command": "ls"})), run);
        assert_eq!(bash(json!({"command": "ls", "restart": false})), run);
        assert_eq!(bash(json!({"restart": "true"})), Ok(Bash::Restart { command: None }));
        assert_eq!(
            bash(json!({"command": "ls", "restart": true})),
            Ok(Bash::Restart { command: Some("ls".into()) })
        );
        assert_refused(bash(json!({"restart": false})), "give a `command`");
        assert_refused(bash(json!({"command": "ls", "timeout": 5})), r#"unknown key "timeout""#);
    }
}

#[test]
fn every_editor_inserts_text_under_either_key() {
    for version in EDITORS {
        let insert = |mut input: Value| {
            input["command"] = "insert".into();
            input["path"] = "a".into();
            input["insert_line"] = 0.into();
            read::<TextEditor>(version, input)
        };
        let expected =
            Ok(TextEditor::Insert { path: "a".into(), insert_line: 0, insert_text: "x".into() });
        assert_eq!(insert(json!({"insert_text": "x"})), expected);
        assert_eq!(insert(json!({"new_str": "x"})), expected);
        assert_eq!(insert(json!({"new_str": null, "insert_text": "x"})), expected);
        assert_refused(insert(json!({"new_str": "x", "insert_text": "y"})), "are one argument");
        assert_refused(insert(json!({})), r#"missing key "insert_text""#);
    }
}

#[test]
fn only_the_first_two_editors_undo() {
    let undo = |version| read::<TextEditor>(version, json!({"command": "undo_edit", "path": "a"}));
    assert_eq!(EDITORS.map(|version| undo(version).is_ok()), [true, true, false, false]);
}

#[test]
fn a_view_range_is_two_lines_in_order() {
    let view = |range: Value| editor(json!({"command": "view", "path": "a", "view_range": range}));
    let lines = |view_range| Ok(TextEditor::View { path: "a".into(), view_range });
    assert_eq!(view(json!([2, 2])), lines(Some(LineRange { first: 2, last: Some(2) })));
    assert_eq!(view(json!("[2, -1]")), lines(Some(LineRange { first: 2, last: None })));
    assert_eq!(view(json!(null)), lines(None));
    for range in [
        json!([0, 5]),
        json!([5, 4]),
        json!([1, -2]),
        json!([1]),
        json!([1, 2, 3]),
        json!([1.5, 2]),
    ] {
        assert_refused(view(range), "at `view_range");
    }
}

#[test]
fn a_mistake_is_told_as_for_any_tool() {
    assert_refused(editor(json!({"command": "delete", "path": "a"})), "at `command`");
    assert_refused(editor(json!({"path": "a"})), r#""command""#);
    assert_refused(editor(json!({"command": "create", "path": "a"})), r#""file_text""#);
    assert_refused(
        editor(json!({"command": "view", "path": "a", "file_text": "x"})),
        "unknown key",
    );
    let misspelt = json!({"command": "str_replace", "path": "a", "old_str": "x", "newStr": "y"});
    assert_refused(editor(misspelt), r#"did you mean "new_str""#);
}

#[test]
fn a_repeated_key_and_a_cut_off_call_are_refused() {
    let kind = |text: &str| {
        let mut stream = ToolUse::new("a", "memory", json!({})).stream();
        stream.push(text);
        Memory::read(&Memory::DEFINITION, &stream.finish()).unwrap_err().problems()[0].kind
    };
    assert_eq!(
        kind(r#"{"command": "view", "path": "/memories", "path": "/memories/a"}"#),
        ProblemKind::Duplicate
    );
    kind(r#"{"command": "view", "command": "delete", "path": "/memories"}"#);
    assert_eq!(kind(r#"{"command": "delete", "path": "/memories/"#), ProblemKind::CutOff);
}

#[test]
fn a_memory_path_has_one_spelling_and_stays_under_its_folder() {
    for (sent, normal, on_disk) in [
        ("/memories", "/memories", "data"),
        ("/memories/", "/memories", "data"),
        ("/memories/./a//b.md", "/memories/a/b.md", "data/a/b.md"),
        ("/memories//etc/passwd", "/memories/etc/passwd", "data/etc/passwd"),
        ("/memories/100%.md", "/memories/100%.md", "data/100%.md"),
        ("/memories/..a/b..c/.d", "/memories/..a/b..c/.d", "data/..a/b..c/.d"),
        ("/memories/Zürich 12:30", "/memories/Zürich 12:30", "data/Zürich 12:30"),
    ] {
        let path: MemoryPath = sent.parse().unwrap();
        assert_eq!(path.as_str(), normal);
        assert_eq!(path.under("data"), Path::new(on_disk));
        assert_eq!(path.is_root(), normal == "/memories");
    }
}

#[test]
fn a_path_that_could_leave_memories_is_refused_in_every_command() {
    for path in [
        "",
        "/",
        "memories/a",
        "/etc/passwd",
        "/memoriesX",
        "/memories.bak/a",
        "/Memories/a",
        " /memories/a",
        "/memories/..",
        "/memories/../etc",
        "/memories/a/../../b",
        "/memories/.. /a",
        "/memories/..\\a",
        "/memories\\..\\a",
        "/memories/%2e%2e/a",
        "/memories/..%2Fa",
        "/memories/%252e%252e/a",
        "/memories/%u002e./a",
        "/memories/%c0%ae./a",
        "/memories/a\0.md",
        "/memories/.\n./a",
        "/memories/C:/a",
        "/memories/．．/a",
        "/memories/‥/a",
        "/memories/..／a",
    ] {
        for input in [
            json!({"command": "view", "path": path}),
            json!({"command": "create", "path": path, "file_text": ""}),
            json!({"command": "str_replace", "path": path, "old_str": "a"}),
            json!({"command": "insert", "path": path, "insert_line": 0, "insert_text": ""}),
            json!({"command": "delete", "path": path}),
            json!({"command": "rename", "old_path": path, "new_path": "/memories/a"}),
            json!({"command": "rename", "old_path": "/memories/a", "new_path": path}),
        ] {
            assert_refused(memory(input), "`/memories`");
        }
    }
}
