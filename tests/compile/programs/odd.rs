//! Types and literals that are unusual, but right.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::{Tool, ToolType, Tools, tools};

#[derive(Deserialize, JsonSchema, ToolType)]
enum Never {}

#[derive(Deserialize, JsonSchema, ToolType)]
struct NoItems();

#[derive(Deserialize, JsonSchema, ToolType)]
struct Borrowed<'a> {
    /// Some text
    text: Cow<'a, str>,
}

#[derive(Deserialize, JsonSchema, ToolType)]
struct Page<T, Marker = (), const N: usize = 2>
where
    T: Clone,
{
    /// The items
    #[schemars(length(max = N))]
    items: Vec<T>,
    #[serde(skip)]
    marker: PhantomData<Marker>,
}

/// Raw identifiers
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(example = {r"type": "a\n\u{e9}\x41", "fn": {"text": r#"""#}, "in": {"items": [1_000, 1e3, -0.0]}})]
#[allow(non_camel_case_types)]
struct r#match {
    /// A keyword
    r#type: String,
    /// Another
    r#fn: Borrowed<'static>,
    /// A third
    r#in: Page<f64, (), 3>,
    /// Itself
    next: Option<Box<Self>>,
}

/** Braces, and a block comment */
#[derive(Deserialize, JsonSchema, Tool)]
#[tool()]
#[tool(strict = false)]
struct HTTPGetV2 {}

const TOOLS: Tools = tools![r#match, HTTPGetV2,];

const fn in_a_function() -> Tools {
    /// Local
    #[derive(Deserialize, JsonSchema, Tool)]
    struct Local;

    tools![Local]
}

#[test]
fn names_and_literals_keep_their_meaning() {
    let tools = serde_json::to_value(TOOLS).unwrap();
    assert_eq!([&tools[0]["name"], &tools[1]["name"]], ["match", "http_get_v2"]);
    assert_eq!(
        tools[0]["input_examples"][0].to_string(),
        r#"{"type":"a\néA","fn":{"text":"\""},"in":{"items":[1000,1000.0,-0.0]}}"#,
    );
    TOOLS.verify().unwrap();
}

/// It holds itself only under a key, and its variants may share a key.
#[derive(Deserialize, JsonSchema, ToolType)]
enum Nested {
    Inner(Box<Self>),
    Flat {
        /// A key of its own
        size: u8,
        #[serde(flatten)]
        rest: Borrowed<'static>,
    },
    Other {
        /// The key of the other variant's flattened field
        text: u8,
    },
}
