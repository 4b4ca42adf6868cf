//! Each limit of an array, waived. A const array is too short to reach the one on deferred tools.

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::{Tool, ToolDefinition, Toolbox, Tools, Ttl, tools};

macro_rules! strict {
    ($($name:ident)*) => {
        $(
            /// Two optional parameters, one of them a union
            #[derive(Deserialize, JsonSchema, Tool)]
            #[tool(strict)]
            struct $name {
                /// A number
                number: Option<u8>,
                /// Numbers or nulls
                list: Option<Vec<Option<u8>>>,
            }
        )*

        const STRICT: Tools =
            tools![#![allow(strict_tools, optional_parameters, union_parameters)] $($name),*];

        #[derive(Toolbox)]
        #[tool(allow(strict_tools, optional_parameters, union_parameters))]
        enum Call {
            $($name($name)),*
        }
    };
}

strict!(A B C D E F G H I J K L M N O P Q R S T U);

const fn cached<Entry: Tool>() -> ToolDefinition {
    Entry::DEFINITION.cached(Ttl::OneHour)
}

const CACHED: Tools = tools![
    #![allow(cache_breakpoints)]
    { cached::<A>() }, { cached::<B>() }, { cached::<C>() }, { cached::<D>() }, { cached::<E>() }
];
const DEFERRED: Tools = tools![#![allow(all_deferred)] { A::DEFINITION.deferred() }];
const SPREAD: Tools = tools![..DEFERRED, B];

#[test]
fn a_waiver_also_holds_at_first_use() {
    for (tools, len) in [(STRICT, 21), (Call::TOOLS, 21), (CACHED, 5), (SPREAD, 2)] {
        assert_eq!(serde_json::to_value(tools).unwrap().as_array().unwrap().len(), len);
    }
}
