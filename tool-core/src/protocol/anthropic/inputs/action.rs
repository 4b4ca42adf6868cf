//! One thing that a built-in tool can be asked to do: a command, an action or a member.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::argument::Argument;
use crate::{InputError, ProblemKind};

pub(super) struct Action {
    pub(super) name: &'static str,
    pub(super) parameters: &'static [Parameter],
}

pub(super) struct Parameter {
    /// The name of its field, such as `r#ref`.
    pub(super) field: &'static str,
    pub(super) schema: fn() -> Value,
    pub(super) is_required: bool,
    pub(super) bounds: Option<RangeInclusive<u32>>,
}

impl Parameter {
    pub(super) fn key(&self) -> &'static str {
        key_of(self.field)
    }
}

/// An input that fits the schema of its action.
pub(super) struct Arguments {
    pub(super) action: &'static str,
    pub(super) values: Map<String, Value>,
}

impl Arguments {
    pub(super) fn take<T: Argument>(&mut self, field: &str) -> Result<T, InputError> {
        let key = key_of(field);
        T::read(self.take_value(key, T::IS_REQUIRED)?).map_err(|cause| InputError::new(key, cause))
    }

    /// The schema cannot require a key that has an alias, so it may still be missing here.
    fn take_value(&mut self, key: &str, is_required: bool) -> Result<Value, InputError> {
        let value = self.values.swap_remove(key).unwrap_or_default();
        if is_required && value.is_null() {
            return Err(InputError::whole(
                ProblemKind::MissingKey,
                format!("missing key \"{key}\""),
            ));
        }
        Ok(value)
    }
}

fn key_of(field: &str) -> &str {
    field.strip_prefix("r#").unwrap_or(field)
}

/// Declares an enum with one variant for each action, its `ACTIONS` table, and the way from
/// `Arguments` to a variant. A number's bounds follow its type, as in `repeat: u32 = 1..=100`.
macro_rules! actions {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $input:ident {$(
            $(#[$variant_doc:meta])*
            $name:literal => $variant:ident $({$(
                $(#[$field_doc:meta])*
                $field:ident: $type:ty $(= $bounds:expr)?,
            )*})?,
        )*}
    ) => {
        $(#[$attribute])*
        $visibility enum $input {$(
            $(#[$variant_doc])*
            $variant $({$($(#[$field_doc])* $field: $type,)*})?,
        )*}

        const ACTIONS: &[$crate::protocol::anthropic::inputs::action::Action] = {
            use $crate::protocol::anthropic::inputs::action::{Action, Parameter};
            use $crate::protocol::anthropic::inputs::argument::Argument;
            &[$(Action {
                name: $name,
                parameters: &[$($(Parameter {
                    field: stringify!($field),
                    schema: <$type>::schema,
                    is_required: <$type>::IS_REQUIRED,
                    bounds: actions!(@bounds $($bounds)?),
                },)*)?],
            },)*]
        };

        impl $input {
            fn from_arguments(
                mut arguments: $crate::protocol::anthropic::inputs::action::Arguments,
            ) -> Result<Self, $crate::InputError> {
                Ok(match arguments.action {
                    $($name => Self::$variant $({$(
                        $field: arguments.take(stringify!($field))?,
                    )*})?,)*
                    _ => unreachable!("the action is one of `ACTIONS`"),
                })
            }
        }
    };
    (@bounds) => { None };
    (@bounds $bounds:expr) => { Some($bounds) };
}

pub(super) use actions;
