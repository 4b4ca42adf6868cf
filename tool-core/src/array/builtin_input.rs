//! Gives each typed built-in input its entry, so that it can be a toolbox's variant.

use super::ToolDefinition;
use crate::call::ToolUse;
use crate::codec::InputError;
use crate::protocol::anthropic::builtin::{self, Bash, Browser, Computer, Memory, TextEditor};

/// What a `Toolbox` variant needs of a built-in tool's input.
#[doc(hidden)]
pub trait BuiltinInput: Sized {
    /// The entry that a variant declares unless it has `definition`.
    const DEFINITION: ToolDefinition;
    /// How the `type` starts of each entry whose calls it reads.
    const FAMILY: &'static str;

    /// Reads a call that has been matched to `definition`, by its name or its toolset.
    fn read(definition: &ToolDefinition, call: &ToolUse) -> Result<Self, InputError>;
}

macro_rules! builtin_inputs {
    ($($input:ident: $family:literal, $default:ident;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl BuiltinInput for $input {
            const DEFINITION: ToolDefinition = builtin::$default.definition();
            const FAMILY: &'static str = $family;

            fn read(definition: &ToolDefinition, call: &ToolUse) -> Result<Self, InputError> {
                $input::from_call(&definition.builtin().unwrap_or(&builtin::$default).client_tool(), call)
            }
        }
    )*};
}

// A default does not follow later versions: that would change the bytes of a user's array.
builtin_inputs! {
    Bash: "bash", BASH_20250124;
    TextEditor: "text_editor", TEXT_EDITOR_20250728;
    Memory: "memory", MEMORY_20250818;
    Computer: "computer", COMPUTER_TOOLSET_20260801;
    Browser: "browser", BROWSER_TOOLSET_20260801;
}
