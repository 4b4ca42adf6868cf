use std::hint::black_box;

use serde_json::json;
use tool_core::{ToolList, ToolUse, Toolbox};
use tool_core_bench::measure::time;
use tool_core_bench::tools::*;
use tool_core_bench::{fifty, inputs};

macro_rules! toolbox {
    ($($name:ident)*) => {
        #[derive(Toolbox)]
        #[expect(dead_code, reason = "only the reading is timed")]
        pub enum Search { $($name($name)),* }
    };
}

fifty!(toolbox);

/// The first `count` of the 50 tools.
pub fn searches(count: usize) -> ToolList {
    let mut list = ToolList::new();
    list.extend(Search::TOOLS.iter().take(count)).unwrap();
    list
}

/// One user's list: a fifth of the tools removed, and two edited.
fn for_one_user(all: &ToolList) -> ToolList {
    let mut list = all.clone();
    list.retain(inputs::is_permitted).unwrap();
    for name in ["a0", "a3"] {
        list.edit(name, |tool| {
            tool.describe(inputs::EDITED_DESCRIPTION).one_of("project", inputs::PROJECTS)
        })
        .unwrap();
    }
    list
}

pub fn measure() {
    for count in [5, 50] {
        let all = searches(count);
        time(&format!("list of {count}"), || body(for_one_user(black_box(&all)).raw()));
    }

    let list = ToolList::try_from(Call::TOOLS).unwrap();
    for sample in inputs::samples() {
        let call: ToolUse =
            serde_json::from_str(&inputs::block(sample.tool, &sample.input)).unwrap();
        time_reading::<Call>(sample.size, &list, &call);
    }

    let list = for_one_user(&searches(50));
    let input = json!({"query": "open tasks", "project": "backend", "limit": 20});
    time_reading::<Search>(
        "the last of 40 tools",
        &list,
        &ToolUse::new("toolu_1", "e8", input.clone()),
    );
    time_reading::<Search>("an edited tool", &list, &ToolUse::new("toolu_1", "a3", input));
}

fn time_reading<B: Toolbox>(case: &str, list: &ToolList, call: &ToolUse) {
    time(&format!("list.read, {case}"), || list.read::<B>(black_box(call)).unwrap());
    time(&format!("from_call, {case}"), || B::from_call(black_box(call)).unwrap());
}
