//! What stands in braces in `tools![...]`, and the errors for what does not belong there.
//!
//! A const cannot call a trait's method, so each type that may stand there has an inherent
//! `to_definition`. Any other type falls back to the trait's, whose bound never holds.

use super::ToolDefinition;
use crate::protocol::anthropic::builtin::BuiltinTool;

#[doc(hidden)]
impl BuiltinTool {
    pub const fn to_definition(&'static self) -> ToolDefinition {
        self.definition()
    }
}

#[doc(hidden)]
impl ToolDefinition {
    pub const fn to_definition(&'static self) -> ToolDefinition {
        *self
    }

    // The options that a derived tool also has, though not as methods. Without `for<'a>`, the
    // bound would fail here and not at the call.

    pub const fn strict(self) -> Self
    where
        for<'a> &'a Self: TakesOptions,
    {
        self
    }

    pub const fn examples(self, _json: &str) -> Self
    where
        for<'a> &'a Self: TakesOptions,
    {
        self
    }

    pub const fn allowed_callers(self, _callers: &[&str]) -> Self
    where
        for<'a> &'a Self: TakesOptions,
    {
        self
    }
}

#[doc(hidden)]
pub trait NotADefinition {
    fn to_definition(&self) -> ToolDefinition
    where
        Self: StandsInBraces,
    {
        unreachable!("no type has the bound")
    }
}

impl<T> NotADefinition for T {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a tool's definition",
    label = "expected a const of `builtin`, or a tool's `DEFINITION`"
)]
#[doc(hidden)]
pub trait StandsInBraces {}

#[diagnostic::on_unimplemented(
    message = "an option is set this way on built-in tools only",
    label = "a derived tool takes `#[tool(...)]`"
)]
#[doc(hidden)]
pub trait TakesOptions {}
