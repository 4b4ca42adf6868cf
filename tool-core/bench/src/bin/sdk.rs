//! The official SDK's unchecked reading of a call, and tool-core's from the SDK's own block.
//!
//! They share a binary, as they do in a user's program. The SDK turns on `preserve_order` too.

use std::hint::black_box;

use anthropic::types::messages::ToolUseBlock;
use serde::de::DeserializeOwned;
use tool_core::{Checked, Protocol, ToolType, ToolUse, Toolbox};
use tool_core_bench::inputs::{self, Sample};
use tool_core_bench::measure::time;
use tool_core_bench::tools::{AddTasks, BookRoom, Call};

fn time_sample<T: DeserializeOwned + ToolType + schemars::JsonSchema + 'static>(sample: &Sample) {
    let size = sample.size;
    let text = inputs::block(sample.tool, &sample.input);
    time(&format!("block, {size}"), || {
        let block: ToolUseBlock = serde_json::from_str(black_box(&text)).unwrap();
        block.parse_input::<T>().unwrap()
    });

    let block: ToolUseBlock = serde_json::from_str(&text).unwrap();
    time(&format!("parse_input, {size}"), || black_box(&block).parse_input::<T>().unwrap());
    time(&format!("parse_input of Checked, {size}"), || {
        black_box(&block).parse_input::<Checked<T>>().unwrap()
    });
    time(&format!("read and from_call, {size}"), || {
        let call = ToolUse::read(Protocol::Anthropic, black_box(&block)).unwrap();
        Call::from_call(&call).unwrap()
    });
}

fn main() {
    let [small, large] = inputs::samples();
    time_sample::<BookRoom>(&small);
    time_sample::<AddTasks>(&large);
}
