//! The docs say what the crate does. Their Rust samples are doctests of `pages.rs`.

use std::fs;
use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tool_core::{Tool, ToolType, tools};

const README: &str = include_str!("../../README.md");

fn first_block(language: &str) -> &'static str {
    let (_, rest) = README.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn the_readme_shows_the_json_that_is_sent() {
    #![expect(dead_code, reason = "only the definition is used")]

    /// Get the current weather in a given location
    #[derive(Deserialize, JsonSchema, Tool)]
    #[tool(example = {"location": "San Francisco, CA", "unit": "fahrenheit"})]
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

    let shown: Value = serde_json::from_str(first_block("json")).unwrap();
    assert_eq!(shown.to_string(), tools![GetWeather].json());
}

#[test]
fn the_readme_shows_a_real_error() {
    let headline = first_block("text").lines().next().unwrap();
    let real = include_str!("../compile/ui/example/misspelt_value.stderr");
    assert_eq!(real.lines().next(), Some(headline));
}

#[test]
fn every_page_is_compiled_and_listed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    for page in fs::read_dir(folder).unwrap() {
        let path = format!("docs/{}", page.unwrap().file_name().display());
        assert!(include_str!("pages.rs").contains(&path), "add {path} to pages.rs");
        assert!(README.contains(&path), "add {path} to the README's table");
    }
}
