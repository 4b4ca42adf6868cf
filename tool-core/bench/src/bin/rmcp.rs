//! rmcp's definitions, built once and kept, which is its fastest use.

use std::hint::black_box;

use rmcp::handler::server::tool::schema_for_type;
use rmcp::model::Tool;
use tool_core_bench::fifty;
use tool_core_bench::measure::{time, time_once};
use tool_core_bench::tools::*;

macro_rules! array {
    ($($name:ident)*) => { vec![$(Tool::new(stringify!($name), SEARCH, schema_for_type::<$name>())),*] };
}

fn main() {
    let build = || fifty!(array);
    time_once("array, first use", || {
        let tools = build();
        (body(&tools), tools)
    });
    let tools = build();
    time("array, serialized", || body(black_box(&tools)));
}
