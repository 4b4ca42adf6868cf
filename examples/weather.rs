//! One tool, from its definition to a checked call.

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::{Tool, ToolType, Tools, tools};

/// Get the current weather in a given location
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(example = {"location": "San Francisco, CA", "unit": "fahrenheit"})]
struct GetWeather {
    /// The city and state, e.g. San Francisco, CA
    location: String,
    /// The unit of temperature
    unit: Option<Unit>,
}

#[derive(Debug, Deserialize, JsonSchema, ToolType)]
#[serde(rename_all = "lowercase")]
enum Unit {
    Celsius,
    Fahrenheit,
}

const TOOLS: Tools = tools![GetWeather];

fn main() {
    println!("{:#}", serde_json::json!(TOOLS));

    for input in
        [r#"{"location": "Oslo", "unit": "celsius"}"#, r#"{"city": "Oslo", "unit": "celcius"}"#]
    {
        match GetWeather::from_json(input) {
            Ok(GetWeather { location, unit }) => {
                println!("\n{input}\nasks for {location}, in {unit:?}")
            }
            Err(error) => println!("\n{input}\n{error}"),
        }
    }
}
