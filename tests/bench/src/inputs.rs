//! The calls that every contender reads.

use std::fmt::Write;

pub const SMALL: &str = r#"{"room":"Aurora 2","minutes":45,"priority":"high"}"#;
pub const PATTERN: &str = r#"{"repository":"rust-lang/cargo","commit":"3f2a9c1d0b7e4a65"}"#;
pub const REJECTED: &str = r#"{"room":"","minutes":9999,"priority":"hihg"}"#;

/// `{"key":[...]}`, with as many items as reach `bytes`.
fn list(key: &str, bytes: usize, item: impl Fn(usize) -> String) -> String {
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

/// Times `$read::<Tool>(text)` on every accepted call. `$read` gives a closure, so that a contender
/// can prepare outside the stopwatch.
#[macro_export]
macro_rules! accepted_calls {
    ($read:ident) => {{
        use $crate::inputs::*;
        use $crate::tools::*;
        $crate::accepted_calls! { $read
            "text, 50 B" BookRoom SMALL,
            "text, 10 KB" AddTasks tasks(10_000),
            "text, 100 KB" AddTasks tasks(100_000),
            "text, 1 MB" AddTasks tasks(1_000_000),
            "one string, 100 KB" WriteFile file(100_000),
            "numbers, 10 KB" Plot numbers(10_000),
            "patterns, 60 B" Checkout PATTERN,
            "unions, 10 KB" EditFile edits(10_000),
            "a hole, 10 KB" AddForeignTasks tasks(10_000),
        }
    }};
    ($read:ident $($case:literal $tool:ident $input:expr,)*) => {$(
        let (read, input) = ($read::<$tool>(), $input);
        $crate::measure::time($case, || read(std::hint::black_box(&input)));
        $crate::measure::peak(concat!("peak: ", $case), || read(&input));
    )*};
}
