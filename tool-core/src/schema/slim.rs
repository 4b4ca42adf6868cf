//! Takes out what a generator writes and a person would not.

use serde_json::Value;

use super::keywords::{get, get_mut, text, transform, under_mut};
use super::{Map, find_large_integer, unions};
use crate::shape::{Shape, ToolType};

/// Slims a schema and every schema in it.
pub(super) fn all(schema: &mut Value) {
    transform(schema, &mut |schema| one(schema, None));
}

/// Slims one schema, whose subschemas are slim. `shape` is the Rust type behind it.
pub(super) fn one(schema: &mut Map, shape: Option<&Shape>) {
    unions::simplify(schema, shape);
    spell_out_any(schema);
    drop_noise(schema);
}

/// The Rust integer behind one of schemars' formats.
pub(super) fn integer_type(format: &str) -> Option<Shape<'static>> {
    Some(match format {
        "uint8" => u8::SHAPE,
        "uint16" => u16::SHAPE,
        "uint32" => u32::SHAPE,
        "uint64" => u64::SHAPE,
        "uint" => usize::SHAPE,
        "uint128" => u128::SHAPE,
        "int8" => i8::SHAPE,
        "int16" => i16::SHAPE,
        "int32" => i32::SHAPE,
        "int64" => i64::SHAPE,
        "int" => isize::SHAPE,
        "int128" => i128::SHAPE,
        _ => return None,
    })
}

/// `range(max = 1000)` on a `u8` replaces its `maximum` of 255, which still holds.
pub(super) fn clamp_to_width(schema: &mut Map) {
    let Some(Shape::Integer { min, max, .. }) = text(schema, "format").and_then(integer_type)
    else {
        return;
    };
    if let Some(bound) = get_mut(schema, "minimum")
        .filter(|bound| bound.as_f64().is_some_and(|bound| bound < min as f64))
    {
        *bound = min.into();
    }
    if let Some(bound) = get_mut(schema, "maximum")
        .filter(|bound| bound.as_f64().is_some_and(|bound| bound > max as f64))
    {
        *bound = max.into();
    }
}

fn drop_noise(schema: &mut Map) {
    let is_noise = |keyword: &str, value: &Value| match keyword {
        "$schema" => true,
        "format" => value.as_str().is_some_and(|format| {
            matches!(format, "float" | "double") || integer_type(format).is_some()
        }),
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => {
            find_large_integer(value).is_some()
        }
        _ => false,
    };
    if schema.iter().any(|(keyword, value)| is_noise(keyword, value)) {
        schema.retain(|keyword, value| !is_noise(keyword, value));
    }
    // From the parent, as whether a property keeps `null` depends on this default.
    let properties = get_mut(schema, "properties").and_then(Value::as_object_mut);
    for property in
        properties.into_iter().flat_map(Map::values_mut).filter_map(Value::as_object_mut)
    {
        if get(property, "default").is_some_and(Value::is_null) {
            property.shift_remove("default");
        }
    }
}

/// `{}` for `true`, which not every reader of schemas takes.
fn spell_out_any(schema: &mut Map) {
    for (keyword, value) in
        schema.iter_mut().filter(|(keyword, _)| *keyword != "additionalProperties")
    {
        for child in under_mut(keyword, value).filter(|child| **child == true) {
            *child = Map::new().into();
        }
    }
}
