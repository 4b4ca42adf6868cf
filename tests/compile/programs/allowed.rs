//! Each warning, allowed at each place where it can be.

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::{Tool, ToolType};

/// On fields
#[derive(Deserialize, JsonSchema, Tool)]
struct OnFields {
    #[tool(allow(undocumented))]
    query: String,
    /// Why
    #[tool(allow(reasoning))]
    reasoning: String,
    /// Anything
    #[tool(allow(untyped))]
    value: serde_json::Value,
    /// A name
    #[schemars(regex(pattern = "^(?!_)"))]
    #[tool(allow(unenforced_pattern))]
    name: String,
}

/// On the type
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(allow(undocumented, reasoning), allow(untyped, unenforced_pattern))]
#[tool(warn(short_description, no_namespace), allow(short_description, no_namespace))]
struct OnTheType {
    reasoning: String,
    value: serde_json::Value,
    #[schemars(regex(pattern = "^(?!_)"))]
    name: String,
}

#[derive(Deserialize, JsonSchema, ToolType)]
enum OnVariants {
    Mb,
    #[tool(allow(case_clash))]
    MB,
    #[tool(allow(undocumented))]
    Other {
        name: String,
    },
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[tool(allow(case_clash))]
enum OnTheEnum {
    Mb,
    MB,
}

/// With the compiler's own attribute
#[derive(Deserialize, JsonSchema, Tool)]
#[allow(deprecated)]
struct AsDeprecated {
    query: String,
}

/// Deprecated itself, for which the derive of schemars would warn
#[derive(Deserialize, ToolType)]
#[deprecated]
struct Old {}

macro_rules! with_examples {
    ($($n:literal)*) => {
        /// Count
        #[derive(Deserialize, JsonSchema, Tool)]
        #[tool(allow(many_examples), $(example = {"n": $n}),*)]
        struct Count {
            /// How far
            n: u8,
        }
    };
}

with_examples!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21);

/// Near to a warning, but not one
#[derive(Deserialize, JsonSchema, Tool)]
struct Near {
    /// Why the issue is closed
    reason: String,
    /// Whether to turn on extended thinking
    thinking: bool,
    described_by_its_type: Option<Described>,
    #[schemars(description = "Described by an attribute")]
    attribute: u8,
    #[serde(skip)]
    unseen: serde_json::Value,
    #[schemars(extend("description" = "Described by a keyword"))]
    keyword: u8,
    described_by_hand: HandWritten,
    /// A default that is sent
    #[serde(default = "text")]
    #[tool(show_default)]
    shown: String,
    /// A default that is known not to be
    #[serde(default = "text")]
    #[tool(hide_default)]
    hidden: String,
    /// An empty default
    #[serde(default = "String::new")]
    empty: String,
}

fn text() -> String {
    "main".into()
}

/// Its function describes its field
#[derive(Deserialize, JsonSchema, Tool)]
#[schemars(transform = describe)]
struct Transformed {
    query: String,
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[schemars(transform = describe)]
struct HandWritten(u8);

fn describe(schema: &mut schemars::Schema) {
    if let Some(query) = schema.pointer_mut("/properties/query") {
        query["description"] = "What to look for".into();
    } else {
        _ = schema.insert("description".into(), "A number".into());
    }
}

/// A description
#[derive(Deserialize, JsonSchema, ToolType)]
struct Described(u8);
