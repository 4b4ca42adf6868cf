//! The macros of [`tool-core`](https://docs.rs/tool-core), which re-exports them. Depend on that.
//!
//! A derive goes through four steps, each of which uses only those before it:
//!
//! | Module | Job |
//! |---|---|
//! | `attr` | Parses each attribute, once |
//! | `ast` | The model: the type as serde reads it, and as its schema describes it |
//! | `valid` | The rules that the tokens alone decide |
//! | `expand` | Emits the impls, and the const checks for the rules that depend on other types |

mod ast;
mod attr;
mod error;
mod expand;
mod tokens;
mod valid;

use proc_macro::TokenStream;

use crate::attr::Place;

/// Makes a tool of a struct or an internally tagged enum, and a `ToolType` of it too.
///
/// The type also needs `serde::Deserialize` and `schemars::JsonSchema`.
#[proc_macro_derive(Tool, attributes(tool, serde, schemars, validate, garde))]
pub fn derive_tool(input: TokenStream) -> TokenStream {
    expand::derive(input.into(), Place::Tool).into()
}

/// Lets compile-time checks see into a type that a tool's input holds.
///
/// Use it beside derived `Deserialize` and `JsonSchema`, whose attributes it reads. The type may be
/// generic or recursive. A type without it still works in schemas and calls, but an example cannot
/// give it a value, nor a strict tool hold it, unless the field has `#[tool(check_at_runtime)]`.
///
/// ```
/// use schemars::JsonSchema;
/// use serde::Deserialize;
/// use tool_core::{Tool, ToolType};
///
/// #[derive(Deserialize, JsonSchema, ToolType)]
/// #[serde(rename_all = "lowercase")]
/// enum Unit {
///     Celsius,
///     Fahrenheit,
/// }
///
/// /// Set the unit of the display
/// #[derive(Deserialize, JsonSchema, Tool)]
/// #[tool(example = {"unit": "celsius"})] // "celcius" would not compile
/// struct SetUnit {
///     /// The unit of temperature
///     unit: Unit,
/// }
/// ```
#[proc_macro_derive(ToolType, attributes(tool, serde, schemars, validate, garde))]
pub fn derive_tool_type(input: TokenStream) -> TokenStream {
    expand::derive(input.into(), Place::Type).into()
}

/// Makes a typed final answer of a struct or an internally tagged enum, and a `ToolType` of it too.
///
/// The type also needs `serde::Deserialize` and `schemars::JsonSchema`, and is held to strict mode's
/// rules at compile time.
///
/// ```
/// use tool_core::Output;
///
/// #[derive(serde::Deserialize, schemars::JsonSchema, Output)]
/// struct Review {
///     /// How good it is
///     #[schemars(range(min = 1, max = 5))]
///     stars: u8,
/// }
///
/// assert_eq!(serde_json::json!(Review::FORMAT)["type"], "json_schema");
/// assert!(Review::from_json(r#"{"stars": 6}"#).is_err());
/// ```
#[proc_macro_derive(Output, attributes(tool, serde, schemars, validate, garde))]
pub fn derive_output(input: TokenStream) -> TokenStream {
    expand::derive(input.into(), Place::Output).into()
}

/// Makes a toolbox of an enum. A variant holds a tool, a built-in tool's input or, under
/// `#[tool(flatten)]`, another toolbox. A unit variant, or one with `#[tool(name = "...")]`, defines
/// a tool itself.
///
/// Its array gets every check that `tools![...]` makes, and `#[tool(allow(...))]` waives a limit.
///
/// ```
/// use tool_core::{Tool, Toolbox};
///
/// /// Check that the server is up
/// #[derive(serde::Deserialize, schemars::JsonSchema, Tool)]
/// struct Ping;
///
/// #[derive(Toolbox)]
/// enum Call {
///     Ping(Ping),
///     /// Show the account's balance
///     #[tool(read_only)]
///     Balance,
///     Bash(tool_core::builtin::Bash),
/// }
///
/// assert!(Call::TOOLS.iter().map(|tool| tool.name()).eq(["ping", "balance", "bash"]));
/// ```
#[proc_macro_derive(Toolbox, attributes(tool))]
pub fn derive_toolbox(input: TokenStream) -> TokenStream {
    expand::derive_toolbox(input.into()).into()
}

/// What `tool_core::tools!` calls, with the crate's path in brackets first.
#[doc(hidden)]
#[proc_macro]
pub fn tools(input: TokenStream) -> TokenStream {
    expand::tools(input.into()).into()
}
