//! The tools under test. Each type serializes to what it reads, so that a lost argument shows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tool_core::{InputError, Tool, Toolbox};

use crate::types::{generic, plain, typed};

type Outcome = Result<Value, InputError>;

/// Each function gives the parsed value, serialized again.
pub struct Subject {
    pub schema: fn() -> &'static Value,
    pub from_json: fn(&str) -> Outcome,
    pub from_value: fn(&Value) -> Outcome,
    pub from_json_without_repair: fn(&str) -> Outcome,
}

macro_rules! subjects {
    ($($type:ty,)*) => {
        pub const SUBJECTS: &[Subject] = &[$({
            /// A tool
            #[derive(Deserialize, Serialize, JsonSchema, Tool)]
            #[tool(allow(undocumented, untyped))]
            struct Repairing { value: $type }

            /// A tool
            #[derive(Deserialize, Serialize, JsonSchema, Tool)]
            #[tool(allow(undocumented, untyped), no_repair)]
            struct Exact { value: $type }

            Subject {
                schema: || Repairing::DEFINITION.input_schema(),
                from_json: |text| Repairing::from_json(text).map(|input| json!(input)),
                from_value: |value| Repairing::from_value(value).map(|input| json!(input)),
                from_json_without_repair: |text| Exact::from_json(text).map(|input| json!(input)),
            }
        }),*];
    };
}

subjects! {
    (typed::Ranges, typed::Lengths, typed::Patterns, typed::Formats),
    typed::Optionals,
    typed::Nested,
    typed::Folder,
    typed::FlatEnums,
    typed::FlatHoles,
    Vec<typed::Job>,
    (typed::Loose, typed::Lines, typed::When),
    (generic::FlatPush, generic::AdjacentJob),
    plain::Expression,
    Vec<plain::Job>,
    (plain::Untagged, plain::FlatMap, plain::FlatBranchAndRest),
}

/// Takes any value, so that only damage to a call can refuse it
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(allow(undocumented, untyped), allow_unknown_keys)]
pub struct Anything {
    pub value: Option<Value>,
}

#[derive(Toolbox)]
pub enum Call {
    Anything(Anything),
}
