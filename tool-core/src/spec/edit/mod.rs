//! Changing a tool for one list: its words, and which values it takes.
//!
//! An edit changes the schema, which the model sees, and a copy of the shape, which calls are
//! checked against. So the one checker enforces it, with aliases, repairs and messages as ever.

mod apply;
mod bounds;
mod mentions;
mod narrowed;
mod references;
mod schema;
mod shape;
mod variant_list;
mod walk;

pub(crate) use narrowed::NarrowedShape;

use serde::Serialize;
use serde_json::Value;

use bounds::Side;

/// The changes that [`ToolList::edit`](crate::ToolList::edit) makes to one tool.
///
/// A parameter is named by its key, and a nested one by the keys that lead to it, with dots:
/// `"filter.state"`. Lists on the way need no mention, and the name means that parameter in every
/// variant that has it.
///
/// An edit can only narrow. If the parameter's default is then excluded, or is not known, the
/// parameter becomes required. An `Option` that is `None` when it is left out stays optional.
#[derive(Debug, Default)]
#[must_use = "return the edit from the closure"]
pub struct ToolEdit {
    description: Option<String>,
    parameters: Vec<ParameterEdit>,
}

#[derive(Debug)]
struct ParameterEdit {
    path: String,
    /// Or why the user's values could not be serialized.
    change: Result<Change, String>,
}

#[derive(Debug)]
enum Change {
    Description(String),
    Narrowing(Narrowing),
}

#[derive(Debug)]
enum Narrowing {
    Values(Vec<Value>),
    Number(Side, Value),
    Length(Side, u64),
}

impl ToolEdit {
    /// Replaces the tool's description.
    pub fn describe(mut self, description: impl AsRef<str>) -> Self {
        self.description = Some(super::clean_description(description.as_ref()));
        self
    }

    /// Replaces a parameter's description. Its list of variants stays. A tag has no description but
    /// that list, so there it is an error.
    pub fn describe_parameter(self, parameter: &str, description: impl AsRef<str>) -> Self {
        let description = super::clean_description(description.as_ref());
        self.with(parameter, Ok(Change::Description(description)))
    }

    /// Allows only those of these strings, numbers or booleans that the parameter takes already.
    ///
    /// On a list, it is about the items. For an enum or its tag they name variants, and the other
    /// variants go with their parameters.
    pub fn one_of(self, parameter: &str, values: impl IntoIterator<Item = impl Serialize>) -> Self {
        let values: Result<_, _> = values.into_iter().map(to_value).collect();
        self.narrow(parameter, values.map(Narrowing::Values))
    }

    /// Allows no number below this one. On a list, it is about the items.
    pub fn minimum(self, parameter: &str, number: impl Serialize) -> Self {
        self.narrow(
            parameter,
            to_value(number).map(|number| Narrowing::Number(Side::Lower, number)),
        )
    }

    /// Allows no number above this one. On a list, it is about the items.
    pub fn maximum(self, parameter: &str, number: impl Serialize) -> Self {
        self.narrow(
            parameter,
            to_value(number).map(|number| Narrowing::Number(Side::Upper, number)),
        )
    }

    /// Allows no string with fewer characters, or no list with fewer items.
    pub fn min_length(self, parameter: &str, length: usize) -> Self {
        self.narrow(parameter, Ok(Narrowing::Length(Side::Lower, length as u64)))
    }

    /// Allows no string with more characters, or no list with more items.
    pub fn max_length(self, parameter: &str, length: usize) -> Self {
        self.narrow(parameter, Ok(Narrowing::Length(Side::Upper, length as u64)))
    }

    fn narrow(self, parameter: &str, narrowing: Result<Narrowing, String>) -> Self {
        self.with(parameter, narrowing.map(Change::Narrowing))
    }

    fn with(mut self, parameter: &str, change: Result<Change, String>) -> Self {
        self.parameters.push(ParameterEdit { path: parameter.into(), change });
        self
    }
}

/// By way of text, as `serde_json::to_value` makes 0.10000000149011612 of `0.1f32`.
fn to_value(value: impl Serialize) -> Result<Value, String> {
    let text = serde_json::to_string(&value);
    text.and_then(|text| serde_json::from_str(&text)).map_err(|error| error.to_string())
}
