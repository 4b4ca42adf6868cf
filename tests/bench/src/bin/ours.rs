use std::hint::black_box;

use serde_json::{Value, json};
use tool_core::{DynamicTool, Tool, ToolList, Toolbox, Tools, tools};
use tool_core_bench::measure::{peak, time, time_once};
use tool_core_bench::tools::*;
use tool_core_bench::{accepted_calls, fifty, inputs};

macro_rules! array {
    ($($name:ident)*) => { tools![$($name),*] };
}

const TOOLS: Tools = fifty!(array);

#[derive(Toolbox)]
#[expect(dead_code, reason = "only the reading is timed")]
enum Call {
    WriteFile(WriteFile),
    AddTasks(AddTasks),
    BookRoom(BookRoom),
}

fn read<T: Tool>() -> impl Fn(&str) -> T {
    |text| T::from_json(text).unwrap()
}

fn main() {
    time_once("array, first use", || body(TOOLS.raw()));
    time("array, fast", || body(black_box(TOOLS).raw()));
    time("array, serialized", || body(black_box(TOOLS)));
    peak("peak: json()", || black_box(TOOLS).json());

    accepted_calls!(read);
    time("rejected", || {
        BookRoom::from_json(black_box(inputs::REJECTED)).err().unwrap().to_string()
    });

    let large = inputs::tasks(10_000);
    let [small_value, large_value] =
        [inputs::SMALL, &large].map(|text| serde_json::from_str::<Value>(text).unwrap());
    time("value, 50 B", || BookRoom::from_value(black_box(&small_value)).unwrap());
    time("value, 10 KB", || AddTasks::from_value(black_box(&large_value)).unwrap());

    for (case, block) in [
        ("block, 50 B", inputs::block("book_room", inputs::SMALL)),
        ("block, 10 KB", inputs::block("add_tasks", &large)),
    ] {
        time(case, || Call::from_call(&serde_json::from_str(black_box(&block)).unwrap()).unwrap());
    }

    let schema = schemars::schema_for!(AddTasks).to_value();
    time("dynamic, loading", || load("add_tasks", black_box(&schema)));
    let dynamic = load("add_tasks", &schema);
    time("dynamic, 10 KB", || dynamic.check_json(black_box(&large)).unwrap());

    for count in [100, 1000] {
        time_growth(count, &schema);
    }
}

fn load(name: &str, schema: &Value) -> DynamicTool {
    DynamicTool::new(name, SEARCH, schema).unwrap()
}

fn time_growth(count: usize, schema: &Value) {
    let names: Vec<_> = (0..count).map(|index| format!("name_{index}")).collect();
    time(&format!("tools, loaded and sent: {count}"), || {
        let mut list = ToolList::new();
        names.iter().for_each(|name| list.push(load(name, schema)).unwrap());
        list.raw()
    });

    let each = |value: Value| Value::from_iter(names.iter().map(|name| (name, value.clone())));
    let wide = json!({"type": "object", "properties": each(json!({"type": "integer"}))});
    time(&format!("fields, loaded: {count}"), || load("wide", black_box(&wide)));
    let (tool, call) = (load("wide", &wide), each(json!(7)).to_string());
    time(&format!("fields, in a call: {count}"), || tool.check_json(black_box(&call)).unwrap());
}
