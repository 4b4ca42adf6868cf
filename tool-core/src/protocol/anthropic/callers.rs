//! `allowed_callers`: whether the model calls a tool itself, or from code that it has written.

use crate::text::{Text, position, same};

const DIRECT: &str = "direct";
const CODE_EXECUTION: &str = "code_execution_";
/// The oldest version of code execution is first.
const KNOWN: &[&str] =
    &[DIRECT, "code_execution_20250825", "code_execution_20260120", "code_execution_20260521"];

/// From this version on, web search and web fetch run in code unless they are told otherwise.
const FIRST_WEB_TOOL_IN_CODE: u32 = 20260209;

/// Who may call a tool.
#[derive(Clone, Copy)]
pub(crate) struct Callers {
    pub(super) direct: bool,
    pub(super) code: bool,
}

impl Callers {
    pub(super) const DIRECT: Callers = Callers { direct: true, code: false };

    /// Who calls a tool of this `type` if it has no `allowed_callers`.
    pub(super) const fn default_for(kind: &str) -> Callers {
        let code = version(kind, "web_search_") >= FIRST_WEB_TOOL_IN_CODE
            || version(kind, "web_fetch_") >= FIRST_WEB_TOOL_IN_CODE;
        Callers { direct: !code, code }
    }

    pub(super) const fn of(mut names: &[&str]) -> Callers {
        let mut callers = Callers { direct: false, code: false };
        while let [name, rest @ ..] = names {
            if same(name, DIRECT) {
                callers.direct = true;
            } else {
                callers.code = true;
            }
            names = rest;
        }
        callers
    }
}

#[doc(hidden)]
pub const fn check_callers(names: &[&str], strict: bool, recursive: bool) -> Result<(), Text> {
    const ONLY_DIRECT: &str = ", or allow only the \"direct\" caller";
    if names.is_empty() {
        return Err(Text::of(&["with no caller, nothing can use the tool; list \"direct\""]));
    }
    let mut unchecked = names;
    while let [name, rest @ ..] = unchecked {
        const_try!(check_caller(name));
        unchecked = rest;
    }
    if !Callers::of(names).code {
        Ok(())
    } else if strict {
        Err(Text::of(&["code execution cannot call a strict tool; remove `strict`", ONLY_DIRECT]))
    } else if recursive {
        let cause = "code execution cannot call a tool whose input is recursive; use a flat list";
        Err(Text::of(&[cause, ONLY_DIRECT]))
    } else {
        Ok(())
    }
}

/// A version of code execution that is newer than the known ones passes.
const fn check_caller(name: &str) -> Result<(), Text> {
    let newest = version(KNOWN[KNOWN.len() - 1], CODE_EXECUTION);
    if position(KNOWN, name.as_bytes()).is_some() || version(name, CODE_EXECUTION) > newest {
        return Ok(());
    }
    let mut message = Text::of(&["the caller "]);
    message.quoted(name.as_bytes()).push(" is not one of ").quoted_list(KNOWN);
    Err(message)
}

/// The date in a name such as `web_search_20260209`, or 0 if it is not of that `family`.
pub(super) const fn version(name: &str, family: &str) -> u32 {
    if let Some((start, date)) = name.split_at_checked(family.len())
        && same(start, family)
        && let Ok(date) = u32::from_str_radix(date, 10)
    {
        return date;
    }
    0
}
