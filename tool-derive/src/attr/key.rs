//! The keys of `#[tool(...)]`, where each may stand, and the names in `allow(...)`.

use proc_macro2::Ident;
use tool_core_shared::{Waiver, Warning};

use super::Item;
use super::item::Form;
use crate::error::Errors;

/// What the attribute is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// A type that derives `Tool`.
    Tool,
    /// A type that derives `ToolType`.
    Type,
    Variant,
    Field,
    Toolbox,
}

macro_rules! keys {
    ($($key:ident $name:literal: $($place:ident)*,)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Key { $($key),* }

        impl Key {
            const ALL: &[Key] = &[$(Key::$key),*];

            pub fn name(self) -> &'static str {
                match self { $(Key::$key => $name),* }
            }

            fn places(self) -> &'static [Place] {
                match self { $(Key::$key => &[$(Place::$place),*]),* }
            }
        }
    };
}

keys! {
    Name "name": Tool,
    Namespace "namespace": Tool,
    Description "description": Tool,
    Example "example": Tool,
    Strict "strict": Tool,
    DeferLoading "defer_loading": Tool,
    AllowedCallers "allowed_callers": Tool,
    EagerInputStreaming "eager_input_streaming": Tool,
    KeepRefs "keep_refs": Tool,
    AllowUnknownKeys "allow_unknown_keys": Tool,
    NoRepair "no_repair": Tool,
    Title "title": Tool,
    ReadOnly "read_only": Tool,
    Destructive "destructive": Tool,
    Idempotent "idempotent": Tool,
    OpenWorld "open_world": Tool,
    Output "output": Tool,
    CheckAtRuntime "check_at_runtime": Tool Type Field,
    HideDefault "hide_default": Field,
    Allow "allow": Tool Type Variant Field Toolbox,
    Warn "warn": Tool,
    Crate "crate": Tool Type Toolbox,
}

impl Key {
    /// The key of an item. A misspelt one is reported, and then read as what was meant.
    pub(super) fn of(item: &Item, place: Place, errors: &mut Errors) -> Option<Key> {
        let named = Key::ALL.iter().copied().find(|key| key.name() == item.name);
        if !item.is_negated && named.is_some_and(|key| key.places().contains(&place)) {
            return named;
        }
        let here = Key::ALL.iter().copied().filter(|key| key.places().contains(&place));
        let here: Vec<_> = here.collect();
        let names: Vec<_> = here.iter().map(|key| key.name()).collect();
        let Some(written) = item.key.as_ref().filter(|_| !item.is_negated) else {
            errors.at(item, expected(&names));
            return None;
        };
        if let Some(message) = misplaced(&item.name, named, place) {
            errors.at(written, message);
            return None;
        }
        report_unknown(written, "attribute", &names, errors).map(|index| here[index])
    }

    pub(super) fn can_repeat(self) -> bool {
        matches!(self, Key::Example | Key::Allow | Key::Warn)
    }

    /// What follows the key when it is written rightly.
    pub(super) fn form(self) -> &'static str {
        match self {
            Key::Name | Key::Namespace | Key::Description | Key::Title => " = \"...\"",
            Key::Example => " = {\"key\": \"value\"}",
            Key::AllowedCallers => " = [\"direct\"]",
            Key::Output => " = Type",
            Key::Crate => " = path",
            Key::Allow | Key::Warn => "(name)",
            _ => "",
        }
    }
}

/// What to write instead of a key that belongs elsewhere, or that people expect to exist.
fn misplaced(name: &str, key: Option<Key>, place: Place) -> Option<String> {
    let message = match (name, key) {
        ("cache_control" | "cached", _) => {
            "caching belongs to a place in the array; write `.cached(Ttl::FiveMinutes)` on \
             `tools![...]`, or on this tool's `DEFINITION` there"
        }
        ("examples" | "input_examples", _) if place == Place::Tool => {
            "write `example = {...}`, once for each example"
        }
        (_, Some(Key::HideDefault)) => "`hide_default` goes on a field",
        (_, Some(Key::Description)) if place != Place::Toolbox => {
            "write a doc comment here instead"
        }
        (_, Some(_)) => "this goes on the type that has `#[derive(Tool)]`",
        (_, None) => return None,
    };
    Some(message.into())
}

/// The warnings that an `allow(...)` or a `warn(...)` names.
pub(super) fn warnings_in(item: &Item, errors: &mut Errors) -> Vec<Warning> {
    let known = item.nested().iter().filter_map(|name| position(name, Warning::NAMES, errors));
    known.map(|index| Warning::ALL[index]).collect()
}

/// The rules of the array that an `allow(...)` names.
pub fn waivers_in(item: &Item, errors: &mut Errors) -> Vec<Waiver> {
    let known = item.nested().iter().filter_map(|name| position(name, Waiver::NAMES, errors));
    known.map(|index| Waiver::ALL[index]).collect()
}

fn position(item: &Item, names: &[&str], errors: &mut Errors) -> Option<usize> {
    match (&item.key, names.iter().position(|name| *name == item.name)) {
        (Some(_), Some(index)) if !matches!(item.form, Form::Malformed) => Some(index),
        (Some(written), None) => report_unknown(written, "name", names, errors),
        _ => {
            errors.at(item, expected(names));
            None
        }
    }
}

/// Returns the position of the name that was probably meant.
fn report_unknown(
    written: &Ident,
    what: &str,
    names: &[&str],
    errors: &mut Errors,
) -> Option<usize> {
    let nearest = tool_core_shared::nearest(written.to_string().as_bytes(), names);
    let advice = match nearest {
        Some(name) => format!("did you mean `{name}`?"),
        None => expected(names),
    };
    errors.at(written, format!("unknown {what} `{written}`; {advice}"));
    names.iter().position(|name| Some(*name) == nearest)
}

fn expected(names: &[&str]) -> String {
    format!("expected one of `{}`", names.join("`, `"))
}
