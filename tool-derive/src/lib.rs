//! The macros of [`tool-core`](https://docs.rs/tool-core), which re-exports them. Depend on that.

mod advice;
mod array;
mod attr;
mod emit;
mod example;
mod in_place;
mod shape;
mod tool;
mod tool_type;
mod toolbox;

use proc_macro::TokenStream;
use syn::{DeriveInput, parse_macro_input};

/// Makes a tool of a struct or an internally tagged enum, and a `ToolType` of it too.
///
/// The type also needs `serde::Deserialize` and `schemars::JsonSchema`.
#[proc_macro_derive(Tool, attributes(tool, serde, schemars, validate, garde))]
pub fn derive_tool(input: TokenStream) -> TokenStream {
    tool_type::expand(parse_macro_input!(input as DeriveInput), attr::Place::Tool).into()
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
    tool_type::expand(parse_macro_input!(input as DeriveInput), attr::Place::Type).into()
}

/// Makes a toolbox of an enum whose variants each hold one tool.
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
/// }
///
/// assert!(Call::TOOLS.iter().map(|tool| tool.name()).eq(["ping"]));
/// ```
#[proc_macro_derive(Toolbox, attributes(tool))]
pub fn derive_toolbox(input: TokenStream) -> TokenStream {
    toolbox::expand(&parse_macro_input!(input as DeriveInput)).into()
}

/// What `tool_core::tools!` calls, with the crate's path in brackets first.
#[doc(hidden)]
#[proc_macro]
pub fn tools(input: TokenStream) -> TokenStream {
    array::expand(input.into()).into()
}
