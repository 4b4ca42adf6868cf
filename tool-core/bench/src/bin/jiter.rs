//! A preview the usual way: after each fragment, jiter parses all the text so far.

use std::hint::black_box;

use jiter::{JsonValue, PartialMode};
use tool_core_bench::inputs::Streamed;
use tool_core_bench::measure::{time, time_once};

/// Gives the length of the file in the last preview.
fn preview_each(fragments: &[&str]) -> usize {
    let mut text = String::new();
    let mut shown = 0;
    for fragment in fragments {
        text.push_str(fragment);
        let preview =
            JsonValue::parse_with_config(text.as_bytes(), false, PartialMode::TrailingStrings);
        if let Ok(JsonValue::Object(members)) = &preview
            && let Some((_, JsonValue::Str(file))) =
                members.iter().find(|(key, _)| key == "content")
        {
            shown = black_box(file.len());
        }
    }
    shown
}

fn main() {
    let small = Streamed::new("1 KB", 1000);
    let fragments = small.fragments();
    assert_eq!(preview_each(&fragments), small.file_length());
    time("stream, 1 KB", || preview_each(black_box(&fragments)));

    let large = Streamed::new("100 KB", 100_000);
    let fragments = large.fragments();
    time_once("stream, 100 KB", || preview_each(black_box(&fragments)));
}
