//! A type under test: the tools that hold it, and what the judges must know of it.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::judge::Difference;
use crate::subject::Subject;

/// The tools that hold one form of a type.
pub struct Tools {
    pub field: Subject,
    pub strict: Option<Subject>,
    /// Flattened into the tool, where an enum is merged into one object.
    pub root: Option<Subject>,
}

macro_rules! tools_of {
    (root $type:ty) => {
        crate::case::Tools {
            root: Some(subject!({ #[serde(flatten)] value: $type }).flattened()),
            ..tools_of!($type)
        }
    };
    ($type:ty) => {
        crate::case::Tools {
            field: subject!({ value: $type }),
            strict: Some(subject!(strict { value: $type })),
            root: None,
        }
    };
}

/// A [`Case`] for a type that `tool-core` implements `ToolType` for.
macro_rules! known {
    ($type:ty) => {{
        let field = subject!({ value: crate::subject::Generic<$type> });
        let generic = crate::case::Tools { field, strict: None, root: None };
        case!($type, tools_of!($type), generic, None)
    }};
}

/// A [`Case`] for one of `types`, in its three forms. With `root`, it is also flattened into a tool.
macro_rules! declared {
    (@ [$($root:ident)?] $type:ty) => {{
        let generic = { use crate::types::generic::*; tools_of!($($root)? $type) };
        let plain = { use crate::types::plain::*; tools_of!($($root)? $type) };
        case!($type, tools_of!($($root)? $type), generic, Some(plain))
    }};
    (root $type:ty) => {
        crate::case::Case {
            strict_root: Some(subject!(strict { #[serde(flatten)] value: $type }).flattened()),
            ..declared!(@ [root] $type)
        }
    };
    ($type:ty) => { declared!(@ [] $type) };
}

macro_rules! case {
    ($type:ty, $typed:expr, $generic:expr, $plain:expr) => {
        crate::case::Case {
            name: stringify!($type),
            source: crate::case::source::<$type>(),
            serde: crate::case::read_with_serde::<$type>,
            typed: $typed,
            generic: $generic,
            plain: $plain,
            beside_hole: subject!({ value: $type, beside: Option<crate::subject::Hole<bool>> }),
            behind_hole: subject!({ value: crate::subject::Hole<$type> }),
            strict_root: None,
            differences: &[],
            is_partly_unseen: false,
            written_as: serde_json::Value::clone,
            breaks_a_limit: |_| false,
        }
    };
}

pub struct Case {
    pub name: &'static str,
    /// The type's schema, as schemars alone inlines it.
    pub source: Value,
    /// Reads a value with serde alone, and serializes what was read.
    pub serde: fn(&Value) -> Option<Value>,
    pub typed: Tools,
    pub generic: Tools,
    /// `None` for a type of another crate, for which `behind_hole` stands in.
    pub plain: Option<Tools>,
    /// A hole in one field must change nothing about another.
    pub beside_hole: Subject,
    /// Its shape is read from its schema.
    pub behind_hole: Subject,
    pub strict_root: Option<Subject>,
    /// The differences that it has, beyond those that any type may have.
    pub differences: &'static [Difference],
    /// Whether strict mode leaves a part of it to first use, even with `ToolType`: a hole, the keys
    /// of a map, or a default that decides whether `null` is offered.
    pub is_partly_unseen: bool,
    /// What `Serialize` writes for a value, where the type asks for something else than it read.
    pub written_as: fn(&Value) -> Value,
    /// Whether serde alone reads the value as a variant whose limits it breaks.
    pub breaks_a_limit: fn(&Value) -> bool,
}

impl Case {
    pub fn differing(self, differences: &'static [Difference]) -> Case {
        Case { differences, ..self }
    }

    pub fn partly_unseen(self) -> Case {
        Case { is_partly_unseen: true, ..self }
    }

    pub fn written_as(self, written_as: fn(&Value) -> Value) -> Case {
        Case { written_as, ..self }
    }

    pub fn breaking_a_limit(self, breaks_a_limit: fn(&Value) -> bool) -> Case {
        Case { breaks_a_limit, ..self }
    }

    /// Each form of the type, with its name.
    pub fn forms(&self) -> Vec<(&'static str, &Tools)> {
        let mut forms = vec![("typed", &self.typed), ("generic", &self.generic)];
        forms.extend(self.plain.as_ref().map(|plain| ("plain", plain)));
        forms
    }
}

pub fn source<T: JsonSchema>() -> Value {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

pub fn read_with_serde<T: DeserializeOwned + Serialize>(value: &Value) -> Option<Value> {
    #[derive(Deserialize)]
    struct Input<T> {
        value: T,
    }
    // From text and as a field, which is how a tool reads it.
    let input: Input<T> = serde_json::from_str(&json!({"value": value}).to_string()).ok()?;
    Some(json!(input.value))
}
