//! A schema given at run time, and a call of it. The text is `[schema, call]`.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::{Value, json};
use tool_core::{DynamicTool, ToolList};
use tool_core_fuzz::{PROTOCOLS, assert_message_is_short, mutate, split, subject};

fuzz_target!(|data: &[u8]| {
    let Some((_, text)) = split(data) else { return };
    let Ok([schema, call]) = serde_json::from_str::<[Value; 2]>(text) else { return };
    let Ok(tool) = DynamicTool::new("tool", "A tool", &schema) else { return };
    DynamicTool::new("tool", "A tool", tool.input_schema()).expect("the schema as sent loads");

    let outcome = tool.check(&call);
    assert_eq!(tool.check_json(&call.to_string()), outcome);
    match outcome {
        Ok(repaired) => assert_eq!(tool.clone().no_repair().check(&repaired), Ok(repaired)),
        Err(error) => assert_message_is_short(&error),
    }

    // Any of these may refuse the tool, but none may panic.
    for tool in tool.clone().strict().into_iter().chain([tool]) {
        let mut list = ToolList::new();
        if list.push(tool).is_ok() {
            for protocol in PROTOCOLS {
                drop(list.render::<Value>(protocol));
            }
        }
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, |choice, call| json!([(subject(choice).schema)(), call]))
});
