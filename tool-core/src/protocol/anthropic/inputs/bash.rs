//! The bash tool.

use super::action::actions;
use super::version::Version;
use crate::protocol::anthropic::builtin::ClientTool;
use crate::{InputError, ProblemKind, ToolUse};

/// A call of the bash tool. As a `Toolbox` variant it declares
/// [`BASH_20250124`](crate::builtin::BASH_20250124).
///
/// The command is whatever the model wrote, so run it in a sandbox.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bash {
    /// Run a command in the shell, which keeps its state between calls.
    Run {
        /// The command line.
        command: String,
    },
    /// Start a new shell.
    Restart {
        /// A command that came with the restart, which is rare.
        command: Option<String>,
    },
}

actions! {
    enum Keys {
        "bash" => Bash {
            command: Option<String>,
            restart: Option<bool>,
        },
    }
}

static EVERY_VERSION: Version = Version::named(ACTIONS, &[]);

impl Bash {
    pub(crate) fn from_call(_: &ClientTool, call: &ToolUse) -> Result<Self, InputError> {
        match Keys::from_arguments(EVERY_VERSION.check(call)?)? {
            Keys::Bash { command, restart: Some(true) } => Ok(Bash::Restart { command }),
            Keys::Bash { command: Some(command), .. } => Ok(Bash::Run { command }),
            Keys::Bash { command: None, .. } => {
                let message = "give a `command`, or `restart` as true";
                Err(InputError::whole(ProblemKind::MissingKey, message.into()))
            }
        }
    }
}
