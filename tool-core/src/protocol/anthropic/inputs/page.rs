//! The arguments by which the browser's members speak of a page.

use serde_json::{Number, Value, json};

use super::argument::{Argument, unexpected};

/// A place in the viewport, in pixels from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// From the left edge.
    pub x: u32,
    /// From the top edge.
    pub y: u32,
}

/// An element, by the reference that `read_page` or `find` gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ElementRef(pub String);

/// What a click or a hover is aimed at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A place.
    Point(Point),
    /// An element.
    Element(ElementRef),
}

/// The value for a field of a form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormValue {
    /// Text, or the option to choose.
    Text(String),
    /// A number.
    Number(Number),
    /// Whether a box is ticked.
    Bool(bool),
}

/// Which elements `read_page` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PageFilter {
    /// Also those outside the viewport.
    All,
    /// Only those that can be acted on.
    Interactive,
}

impl Argument for Point {
    fn schema() -> Value {
        json!({
            "type": "object",
            "properties": {"type": {"const": "coordinate"}, "x": u32::schema(), "y": u32::schema()},
            "required": ["type", "x", "y"],
            "additionalProperties": false,
        })
    }

    fn read(mut value: Value) -> Result<Self, String> {
        Ok(Point { x: u32::read(value["x"].take())?, y: u32::read(value["y"].take())? })
    }
}

impl Argument for ElementRef {
    fn schema() -> Value {
        json!({
            "type": "object",
            "properties": {"type": {"const": "ref"}, "ref": String::schema()},
            "required": ["type", "ref"],
            "additionalProperties": false,
        })
    }

    fn read(mut value: Value) -> Result<Self, String> {
        String::read(value["ref"].take()).map(ElementRef)
    }
}

impl Argument for Target {
    fn schema() -> Value {
        json!({"oneOf": [Point::schema(), ElementRef::schema()]})
    }

    fn read(value: Value) -> Result<Self, String> {
        if value["type"] == "ref" {
            ElementRef::read(value).map(Target::Element)
        } else {
            Point::read(value).map(Target::Point)
        }
    }
}

impl Argument for FormValue {
    fn schema() -> Value {
        json!({"type": ["string", "number", "boolean"]})
    }

    fn read(value: Value) -> Result<Self, String> {
        match value {
            Value::String(text) => Ok(FormValue::Text(text)),
            Value::Number(number) => Ok(FormValue::Number(number)),
            Value::Bool(is_ticked) => Ok(FormValue::Bool(is_ticked)),
            _ => Err(unexpected()),
        }
    }
}

impl Argument for PageFilter {
    fn schema() -> Value {
        json!({"enum": ["all", "interactive"]})
    }

    fn read(value: Value) -> Result<Self, String> {
        match value.as_str() {
            Some("all") => Ok(PageFilter::All),
            Some("interactive") => Ok(PageFilter::Interactive),
            _ => Err(unexpected()),
        }
    }
}
