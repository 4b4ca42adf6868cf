//! The README's tool, and each way to hold it.

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::{Tool, ToolDefinition, ToolType, Toolbox, Tools, Ttl, builtin, tools};

/// Get the current weather in a given location
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(example = {"location": "San Francisco, CA", "unit": "fahrenheit"})]
#[tool(example = r#"{"location": "New York, NY"}"#)]
struct GetWeather {
    /// The city and state, e.g. San Francisco, CA
    location: String,
    /// The unit of temperature
    unit: Option<Unit>,
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[serde(rename_all = "lowercase")]
enum Unit {
    Celsius,
    Fahrenheit,
}

const MOST: usize = 14;

/// Get the forecast. Use it for the days to come. It gives one line for each day.
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(strict, namespace = "weather", warn(short_description, no_namespace))]
#[tool(example = {"days": 14, "above": -0.5, "places": ["Oslo",],})]
struct Forecast {
    /// How many days
    #[schemars(range(min = 1, max = MOST))]
    days: u8,
    /// The lowest temperature
    #[schemars(range(min = -90.0, max = 60))]
    above: f32,
    /// Where
    #[schemars(length(max = MOST), inner(regex(pattern = "^[A-Z]")))]
    places: Vec<String>,
}

#[derive(Toolbox)]
enum Call {
    Weather(GetWeather),
    Forecast(Box<Forecast>),
}

const WEATHER: ToolDefinition = GetWeather::DEFINITION;
static IN_A_STATIC: ToolDefinition = WEATHER;
static TOOLS: Tools = tools![..Call::TOOLS, { builtin::BASH_20250124.cached(Ttl::OneHour) }];

#[test]
fn the_entries_are_in_the_order_written() {
    assert!(TOOLS.iter().map(|tool| tool.name()).eq(["get_weather", "weather_forecast", "bash"]));
    TOOLS.verify().unwrap();
}
