//! The calls that every contender reads.

use std::fmt::Write;

pub const SMALL: &str = r#"{"room":"Aurora 2","minutes":45,"priority":"high"}"#;
pub const PATTERN: &str = r#"{"repository":"rust-lang/cargo","commit":"3f2a9c1d0b7e4a65"}"#;
pub const REJECTED: &str = r#"{"room":"","minutes":9999,"priority":"hihg"}"#;

/// `{"key":[...]}`, with as many items as reach `bytes`.
pub fn list(key: &str, bytes: usize, item: impl Fn(usize) -> String) -> String {
    let mut text = format!("{{\"{key}\":[{}", item(0));
    for index in 1.. {
        if text.len() >= bytes {
            break;
        }
        write!(text, ",{}", item(index)).unwrap();
    }
    text + "]}"
}

pub fn tasks(bytes: usize) -> String {
    list("tasks", bytes, |index| {
        let priority = ["low", "normal", "high"][index % 3];
        let done = if index % 2 == 0 { r#","done":false"# } else { "" };
        format!(
            r#"{{"title":"Review the change to module {index}","priority":"{priority}","estimate":{},"labels":["backend","week-{}"]{done}}}"#,
            index % 40,
            index % 52,
        )
    })
}

pub fn numbers(bytes: usize) -> String {
    list("values", bytes, |index| format!("{:.2}", (index as f64).sin() * 500.0))
}

pub fn edits(bytes: usize) -> String {
    list("edits", bytes, |index| match index % 3 {
        0 => format!(r#"{{"kind":"insert","at":{index},"text":"use std::fmt;"}}"#),
        1 => format!(r#"{{"kind":"replace","old":"count_{index}","new":"total"}}"#),
        _ => format!(r#"{{"kind":"delete","from":{{"anchor":"fn main"}},"to":{index}}}"#),
    })
}

/// Source code, which has an escape every few words.
pub fn file(bytes: usize) -> String {
    let line = r#"    let greeting = format!(\"héllo, {name}\"); // says hello\n"#;
    format!(r#"{{"path":"src/main.rs","content":"{}"}}"#, line.repeat(bytes / line.len()))
}

pub fn block(name: &str, input: &str) -> String {
    format!(
        r#"{{"type":"tool_use","id":"toolu_01A09q90qw90lq917835lq9","name":"{name}","input":{input}}}"#
    )
}

/// A call of `BookRoom` and one of `AddTasks`, for the cases that are timed small and large.
pub struct Sample {
    pub size: &'static str,
    pub tool: &'static str,
    pub input: String,
}

pub fn samples() -> [Sample; 2] {
    [
        Sample { size: "50 B", tool: "book_room", input: SMALL.into() },
        Sample { size: "10 KB", tool: "add_tasks", input: tasks(10_000) },
    ]
}

pub struct Streamed {
    pub size: &'static str,
    /// A call of `WriteFile`. It is ASCII, so that it can be split anywhere.
    text: String,
}

impl Streamed {
    pub fn new(size: &'static str, bytes: usize) -> Streamed {
        Streamed { size, text: file(bytes).replace('é', r"\u00e9") }
    }

    pub fn fragments(&self) -> Vec<&str> {
        self.text.as_bytes().chunks(20).map(|bytes| str::from_utf8(bytes).unwrap()).collect()
    }

    /// The length of the file, which a contender's last preview must have.
    pub fn file_length(&self) -> usize {
        let call: serde_json::Value = serde_json::from_str(&self.text).unwrap();
        call["content"].as_str().unwrap().len()
    }
}

/// Blocks that call built-in tools, each with the name of its case.
pub fn builtin_blocks() -> [(&'static str, String); 2] {
    let command = r#"{"command":"cargo test --workspace --locked --quiet"}"#;
    let create = file(100_000).replacen(r#""content""#, r#""command":"create","file_text""#, 1);
    [
        ("bash, 50 B", block("bash", command)),
        ("text editor, 100 KB", block("str_replace_based_edit_tool", &create)),
    ]
}

/// The values that one user may give for `project`.
pub const PROJECTS: [&str; 3] = ["backend", "website", "billing"];
pub const EDITED_DESCRIPTION: &str = "Search the tracker. Today is Monday.";

/// One user is denied a fifth of the 50 tools, which are named `a0` to `e9`.
pub fn is_permitted(name: &str) -> bool {
    !name.ends_with(['4', '9'])
}

/// Times `$read::<Tool>()` on every accepted call. `$read` gives a closure, so that a contender
/// can prepare outside the stopwatch.
#[macro_export]
macro_rules! accepted_calls {
    ($read:ident) => {{
        use $crate::inputs::*;
        use $crate::measure::time_and_peak;
        use $crate::tools::*;
        time_and_peak("text, 50 B", SMALL, $read::<BookRoom>());
        time_and_peak("text, 10 KB", &tasks(10_000), $read::<AddTasks>());
        time_and_peak("text, 100 KB", &tasks(100_000), $read::<AddTasks>());
        time_and_peak("text, 1 MB", &tasks(1_000_000), $read::<AddTasks>());
        time_and_peak("one string, 100 KB", &file(100_000), $read::<WriteFile>());
        time_and_peak("numbers, 10 KB", &numbers(10_000), $read::<Plot>());
        time_and_peak("patterns, 60 B", PATTERN, $read::<Checkout>());
        time_and_peak("unions, 10 KB", &edits(10_000), $read::<EditFile>());
        time_and_peak("a hole, 10 KB", &tasks(10_000), $read::<AddForeignTasks>());
    }};
}
