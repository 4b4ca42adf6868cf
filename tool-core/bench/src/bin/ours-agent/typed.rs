//! The other ways to a typed value: `Checked`, typed answers and the built-in tools' inputs.

#![expect(dead_code, reason = "only the reading is timed")]

use std::hint::black_box;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tool_core::{Checked, Output, ToolType, Toolbox, builtin};
use tool_core_bench::inputs::{self, Sample};
use tool_core_bench::measure::time;
use tool_core_bench::tools::{AddTasks, BookRoom, Priority, Task};

/// The fields of `BookRoom`
#[derive(Deserialize, JsonSchema, Output)]
struct Booking {
    /// The room's name
    #[schemars(length(min = 1, max = 40))]
    room: String,
    /// How long the meeting is
    #[schemars(range(min = 5, max = 480))]
    minutes: u32,
    /// How much it matters
    priority: Option<Priority>,
}

/// The field of `AddTasks`
#[derive(Deserialize, JsonSchema, Output)]
struct Plan {
    /// The tasks to do
    #[schemars(length(min = 1))]
    tasks: Vec<Task>,
}

#[derive(Toolbox)]
enum Builtin {
    Bash(builtin::Bash),
    Edit(builtin::TextEditor),
}

fn time_checked<T: DeserializeOwned + JsonSchema + ToolType + 'static>(sample: &Sample) {
    let size = sample.size;
    time(&format!("Checked from text, {size}"), || {
        serde_json::from_str::<Checked<T>>(black_box(&sample.input)).unwrap()
    });
    let value: Value = serde_json::from_str(&sample.input).unwrap();
    time(&format!("Checked from a value, {size}"), || {
        Checked::<T>::deserialize(black_box(&value)).unwrap()
    });
}

pub fn measure() {
    let [small, large] = inputs::samples();
    time_checked::<BookRoom>(&small);
    time_checked::<AddTasks>(&large);

    time("Output, 50 B", || Booking::from_json(black_box(&small.input)).unwrap());
    time("Output, 10 KB", || Plan::from_json(black_box(&large.input)).unwrap());

    for (case, block) in inputs::builtin_blocks() {
        time(case, || {
            Builtin::from_call(&serde_json::from_str(black_box(&block)).unwrap()).unwrap()
        });
    }
}
