//! Puts a type in each place of a tool where serde reads it in another way.

use std::fmt::{Debug, Display};

use serde::Serialize;
use serde_json::{Value, json};
use tool_core::{DynamicTool, InputError, ProblemKind, Tool};

/// A [`Subject`] that has the type as a tool's field.
macro_rules! as_field {
    ($type:ty) => {{
        tool! { struct Input { value: $type } }
        let field = crate::subject::Place::<$type> {
            before: r#"{"value":"#,
            after: "}",
            read: |text| crate::subject::read::<Input>(text).map(|input| input.value),
        };
        crate::subject::Subject { places: vec![field], schema: crate::subject::try_schema::<Input> }
    }};
}

/// A [`Subject`] that also has it in a list, under a tag and in a flattened struct.
macro_rules! anywhere {
    ($type:ty) => {{
        tool! { struct Nesting { nested: crate::subject::Nested<$type> } }
        as_field!($type).and_nested(|text| {
            crate::subject::read::<Nesting>(text).map(|input| input.nested.into_value())
        })
    }};
}

typed! {
    pub enum Nested<T> { List(Vec<T>), Tagged(Tagged<T>), Flattened(Flattened<T>) }

    #[serde(tag = "tag")]
    pub enum Tagged<T> { Full { value: T }, Empty }

    pub struct Flattened<T> { #[serde(flatten)] part: Part<T> }

    pub struct Part<T> { value: T }
}

impl<T> Nested<T> {
    pub fn into_value(self) -> T {
        match self {
            Nested::List(mut items) => items.remove(0),
            Nested::Tagged(Tagged::Full { value }) => value,
            Nested::Tagged(Tagged::Empty) => panic!("the tag was misread"),
            Nested::Flattened(flattened) => flattened.part.value,
        }
    }
}

/// Where a value stands in a call: the text around it, and the tool that reads the whole.
pub struct Place<T> {
    pub before: &'static str,
    pub after: &'static str,
    pub read: fn(&str) -> Result<T, InputError>,
}

/// A type under test. Each assertion holds in all of its places.
pub struct Subject<T> {
    pub places: Vec<Place<T>>,
    pub schema: fn() -> Result<Value, String>,
}

impl<T: Debug> Subject<T> {
    pub fn and_nested(mut self, read: fn(&str) -> Result<T, InputError>) -> Self {
        self.places.extend([
            Place { before: r#"{"nested":{"List":["#, after: "]}}", read },
            Place { before: r#"{"nested":{"Tagged":{"tag":"Full","value":"#, after: "}}}", read },
            Place { before: r#"{"nested":{"Flattened":{"value":"#, after: "}}}", read },
        ]);
        self
    }

    /// Whether the tool gets past its first use.
    pub fn is_defined(&self) -> bool {
        (self.schema)().is_ok()
    }

    /// The type's schema, as it is sent for a field.
    #[track_caller]
    pub fn schema(&self) -> Value {
        (self.schema)().unwrap()["properties"]["value"].take()
    }

    /// The text of the call and its outcome, for each place.
    pub fn outcomes(&self, value: impl Display) -> Vec<(String, Result<T, InputError>)> {
        let call = |place: &Place<T>| {
            let text = format!("{}{value}{}", place.before, place.after);
            let outcome = (place.read)(&text);
            (text, outcome)
        };
        self.places.iter().map(call).collect()
    }

    #[track_caller]
    pub fn reads(&self, value: impl Display, expected: T)
    where
        T: PartialEq,
    {
        for (text, outcome) in self.outcomes(value) {
            assert_eq!(outcome.as_ref(), Ok(&expected), "{text}");
        }
    }

    /// The value is taken, and serializes back to itself.
    #[track_caller]
    pub fn keeps(&self, value: Value)
    where
        T: Serialize,
    {
        for (text, outcome) in self.outcomes(&value) {
            assert_eq!(outcome.map(|parsed| json!(parsed)).as_ref(), Ok(&value), "{text}");
        }
    }

    /// The call gives an error, which may be that the tool was refused at first use.
    #[track_caller]
    pub fn refuses(&self, value: impl Display) -> Refusal {
        let mut errors = Vec::new();
        for (text, outcome) in self.outcomes(value) {
            match outcome {
                Ok(parsed) => panic!("{text} was read as {parsed:?}"),
                Err(error) => errors.push(error),
            }
        }
        Refusal { errors }
    }
}

/// The errors that one value gave.
pub struct Refusal {
    errors: Vec<InputError>,
}

impl Refusal {
    #[track_caller]
    pub fn of<T: Debug>(outcome: Result<T, InputError>) -> Refusal {
        Refusal { errors: vec![outcome.expect_err("the call must be refused")] }
    }

    pub fn messages(&self) -> Vec<String> {
        self.errors.iter().map(InputError::to_string).collect()
    }

    #[track_caller]
    pub fn saying(self, words: &str) -> Self {
        for message in self.messages() {
            assert!(message.contains(words), "{words:?} is not in: {message}");
        }
        self
    }

    #[track_caller]
    pub fn saying_one_of(self, choices: &[&str]) -> Self {
        for message in self.messages() {
            let is_said = choices.iter().any(|words| message.contains(words));
            assert!(is_said, "none of {choices:?} is in: {message}");
        }
        self
    }

    #[track_caller]
    pub fn not_saying(self, words: &str) -> Self {
        for message in self.messages() {
            assert!(!message.contains(words), "{words:?} is in: {message}");
        }
        self
    }

    #[track_caller]
    pub fn of_kind(self, kind: ProblemKind) -> Self {
        for error in &self.errors {
            assert_eq!(error.problems()[0].kind, kind, "{error}");
        }
        self
    }
}

/// Reads the text. If a `Value` can hold the same input, reading that must give the same verdict.
pub fn read<T: Tool>(text: &str) -> Result<T, InputError> {
    let outcome = T::from_json(text);
    if let Ok(value) = serde_json::from_str::<Value>(text)
        && serde_json::to_string(&value).unwrap() == text
    {
        assert_eq!(T::from_value(&value).err().as_ref(), outcome.as_ref().err(), "{text}");
    }
    outcome
}

/// The schema as it is sent, or why the tool is refused at first use.
pub fn try_schema<T: Tool>() -> Result<Value, String> {
    let mut definition = serde_json::to_value(T::DEFINITION).map_err(|error| error.to_string())?;
    Ok(definition["input_schema"].take())
}

#[track_caller]
pub fn schema<T: Tool>() -> Value {
    try_schema::<T>().unwrap()
}

/// All that the model is told of the tool.
#[track_caller]
pub fn sent<T: Tool>() -> String {
    serde_json::to_string(&T::DEFINITION).unwrap()
}

/// A dynamic tool with one parameter, `value`.
#[track_caller]
pub fn dynamic(parameter: Value) -> DynamicTool {
    let schema = json!({"type": "object", "properties": {"value": parameter}});
    DynamicTool::new("input", "A tool", &schema).unwrap()
}
