//! The usual checked route: a `Value`, a compiled validator, then `from_value`.

use std::hint::black_box;

use jsonschema::Validator;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tool_core_bench::measure::time;
use tool_core_bench::tools::*;
use tool_core_bench::{accepted_calls, inputs};

#[derive(Deserialize)]
struct Block {
    #[expect(dead_code, reason = "only the reading is timed")]
    id: String,
    name: String,
    input: Value,
}

#[expect(dead_code, reason = "only the reading is timed")]
enum Call {
    AddTasks(AddTasks),
    BookRoom(BookRoom),
}

fn validator<T: JsonSchema>() -> Validator {
    jsonschema::validator_for(schemars::schema_for!(T).as_value()).unwrap()
}

fn checked<T: DeserializeOwned>(validator: &Validator, value: Value) -> T {
    assert!(validator.is_valid(&value));
    serde_json::from_value(value).unwrap()
}

fn read<T: DeserializeOwned + JsonSchema>() -> impl Fn(&str) -> T {
    let validator = validator::<T>();
    move |text| checked(&validator, serde_json::from_str(text).unwrap())
}

fn borrowed<T: DeserializeOwned>(validator: &Validator, value: &Value) -> T {
    assert!(validator.is_valid(value));
    T::deserialize(value).unwrap()
}

fn main() {
    let rooms = validator::<BookRoom>();
    let tasks = validator::<AddTasks>();
    accepted_calls!(read);
    time("rejected", || {
        let value = serde_json::from_str(black_box(inputs::REJECTED)).unwrap();
        let lines =
            rooms.iter_errors(&value).map(|error| format!("{}: {error}", error.instance_path()));
        lines.collect::<Vec<_>>().join("\n")
    });

    let large = inputs::tasks(10_000);
    let small_value: Value = serde_json::from_str(inputs::SMALL).unwrap();
    let large_value: Value = serde_json::from_str(&large).unwrap();
    time("value, 50 B", || borrowed::<BookRoom>(&rooms, black_box(&small_value)));
    time("value, 10 KB", || borrowed::<AddTasks>(&tasks, black_box(&large_value)));

    for sample in inputs::samples() {
        let block = inputs::block(sample.tool, &sample.input);
        time(&format!("block, {}", sample.size), || {
            let block: Block = serde_json::from_str(black_box(&block)).unwrap();
            match &*block.name {
                "book_room" => Call::BookRoom(checked(&rooms, block.input)),
                _ => Call::AddTasks(checked(&tasks, block.input)),
            }
        });
    }

    let schema = schemars::schema_for!(AddTasks).to_value();
    time("dynamic, loading", || jsonschema::validator_for(black_box(&schema)).unwrap());
    time("dynamic, 10 KB", || {
        let value = serde_json::from_str(black_box(&large)).unwrap();
        assert!(tasks.is_valid(&value));
        value
    });
}
