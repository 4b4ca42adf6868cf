//! serde and schemars alone, with no checks.

use std::hint::black_box;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tool_core_bench::measure::{time, time_once};
use tool_core_bench::tools::*;
use tool_core_bench::{accepted_calls, fifty};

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
}
