//! serde and schemars alone, with no checks.

use std::hint::black_box;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use tool_core_bench::measure::{time, time_once};
use tool_core_bench::tools::*;
use tool_core_bench::{accepted_calls, fifty, inputs};

fn read<T: DeserializeOwned>() -> impl Fn(&str) -> T {
    |text| serde_json::from_str(text).unwrap()
}

fn definition(name: &str, schema: schemars::Schema) -> Value {
    let members =
        [("name", name.into()), ("description", SEARCH.into()), ("input_schema", schema.into())];
    Map::from_iter(members.map(|(key, value)| (key.into(), value))).into()
}

macro_rules! array {
    ($($name:ident)*) => { vec![$(definition(stringify!($name), schemars::schema_for!($name))),*] };
}

fn main() {
    let build = || fifty!(array);
    time_once("array, first use", || {
        let tools = build();
        (body(&tools), tools)
    });
    let tools = build();
    time("array, serialized", || body(black_box(&tools)));
    accepted_calls!(read);

    let small: Value = serde_json::from_str(inputs::SMALL).unwrap();
    let large: Value = serde_json::from_str(&inputs::tasks(10_000)).unwrap();
    time("value, 50 B", || BookRoom::deserialize(black_box(&small)).unwrap());
    time("value, 10 KB", || AddTasks::deserialize(black_box(&large)).unwrap());

    for (case, block) in inputs::builtin_blocks() {
        time(case, || serde_json::from_str::<Value>(black_box(&block)).unwrap());
    }
    time_lists(tools);
}

fn time_lists(mut tools: Vec<Value>) {
    for tool in &mut tools {
        tool["name"] = tool["name"].as_str().unwrap().to_lowercase().into();
    }
    for count in [5, 50] {
        time(&format!("list of {count}"), || {
            let mut list = black_box(&tools[..count]).to_vec();
            list.retain(|tool| inputs::is_permitted(tool["name"].as_str().unwrap()));
            for name in ["a0", "a3"] {
                let tool = list.iter_mut().find(|tool| tool["name"] == name).unwrap();
                tool["description"] = inputs::EDITED_DESCRIPTION.into();
                tool["input_schema"]["properties"]["project"]["enum"] = json!(inputs::PROJECTS);
            }
            body(&list)
        });
    }
}
