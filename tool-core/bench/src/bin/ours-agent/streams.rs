use std::hint::black_box;

use serde_json::json;
use tool_core::ToolUse;
use tool_core_bench::inputs::Streamed;
use tool_core_bench::measure::time;

/// Gives the length of the file in the last preview. Unlike the peer, it also makes the call.
fn preview_each(fragments: &[&str]) -> usize {
    let mut stream = ToolUse::new("toolu_1", "write_file", json!({})).stream();
    let mut shown = 0;
    for fragment in fragments {
        stream.push(fragment);
        shown = black_box(stream.preview()["content"].as_str().map_or(0, str::len));
    }
    black_box(stream.finish());
    shown
}

pub fn measure() {
    for call in [
        Streamed::new("1 KB", 1000),
        Streamed::new("100 KB", 100_000),
        Streamed::new("1 MB", 1_000_000),
    ] {
        let fragments = call.fragments();
        assert_eq!(preview_each(&fragments), call.file_length());
        time(&format!("stream, {}", call.size), || preview_each(black_box(&fragments)));
    }
}
