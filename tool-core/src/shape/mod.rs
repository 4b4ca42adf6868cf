//! Const data that says which JSON a type takes.
//!
//! The derive writes shapes for Rust types and `schema::reader` writes them for schemas. They
//! know what a schema cannot: aliases, integer widths, and where `null` differs from absent.

mod arena;
mod link;
mod names;
mod object;
mod probe;
mod query;
mod rule;
mod types;

pub(crate) use arena::{Arena, Declared};
pub use link::{Definition, Link};
pub use names::Name;
pub(crate) use names::Names;
pub(crate) use object::Null;
pub use object::{Field, Object, Rest};
pub use probe::{Probe, Unknown};
pub use rule::{Pattern, Rule};
pub use types::ToolType;

use crate::json::Json;

// A tag of its own is quicker to match on than one in a niche.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum Shape {
    Any,
    Never,
    Null,
    Bool,
    /// A Rust integer, which serde does not read from `1.0`.
    Integer {
        min: i64,
        max: u64,
    },
    /// JSON Schema's `integer`: any number with no fraction.
    Whole,
    Number,
    /// A number that stays finite as an `f32`.
    Float32,
    String,
    /// A schema's `enum` or `const`, as an array.
    Values(&'static Json<'static>),
    Array(&'static Shape),
    /// The first items, then what may follow them. With `None` the length is fixed.
    Tuple(&'static [Shape], Option<&'static Shape>),
    Object(&'static Object),
    Enum(&'static Enum),
    /// `Option`: null or the inner shape. Flattened, it is all of its keys or none.
    Optional(&'static Shape),
    Union(&'static [Shape], Choice),
    /// Parts that describe one value together, as `flatten` and `allOf` do.
    All(&'static [Shape]),
    /// `if`, `then` and `else`.
    When(&'static [Shape; 3]),
    Limited(&'static Shape, &'static [Rule]),
    /// Read by `deserialize_with`, which may take other JSON types as well.
    Lenient(&'static Shape),
    /// Under `check_at_runtime`.
    Deferred(&'static Shape),
    Named(Link),
    Hole(Hole),
}

/// Which arm of a union a value belongs to.
#[derive(Clone, Copy)]
pub enum Choice {
    /// The first that serde can read, as for an untagged enum.
    First,
    Any,
    ExactlyOne,
}

/// A part that only the schema describes. It is filled at first use.
#[derive(Clone, Copy)]
pub struct Hole {
    /// Why it is a hole, and the way out that comes before `check_at_runtime`.
    pub cause: &'static &'static str,
    /// The values that are right whatever fills it, such as `null` for an `Option`.
    pub outline: &'static Shape,
    /// Its own schema, where it shares an object and so has no place in the tool's.
    pub schema: Option<SchemaFn>,
    /// The shape that an attribute has put out of reach.
    pub covers: &'static Shape,
}

/// Has schemars write the schema of one type.
pub type SchemaFn = fn(schemars::SchemaGenerator) -> schemars::Schema;

#[derive(Clone, Copy)]
pub struct Enum {
    /// The key that names the variant. Without one, the variant is a string or the only key.
    pub tag: Option<&'static str>,
    pub variants: &'static [Variant],
}

#[derive(Clone, Copy)]
pub struct Variant {
    pub name: Name,
    /// Under a tag, the rest of the same object. `None` for a bare string.
    pub content: Option<Shape>,
}

impl Variant {
    pub const fn unit(name: &'static str) -> Variant {
        Variant { name: Name::new(name), content: None }
    }

    pub const fn holding(name: &'static str, content: Shape) -> Variant {
        Variant { name: Name::new(name), content: Some(content) }
    }

    pub const fn aliases(mut self, aliases: &'static [&'static str]) -> Variant {
        self.name.aliases = aliases;
        self
    }
}

impl Shape {
    /// What the probe gives for a type that is no `ToolType`.
    pub const UNKNOWN: Shape = Shape::Any.opaque(&Hole::NO_DERIVE);
    /// A unit struct as a tool.
    pub const NO_ARGUMENTS: Shape = Shape::Object(&Object::EMPTY);

    /// This shape as a flattened field or a tagged variant's content, where it shares an object.
    pub const fn flattened(self, schema: Option<SchemaFn>) -> Shape {
        match self {
            Shape::Hole(hole) => Shape::Hole(Hole { schema, ..hole }),
            Shape::Any => Shape::Object(&Object::OPEN),
            Shape::Null => Shape::NO_ARGUMENTS,
            other => other,
        }
    }

    /// This flattened shape, with the probe's `REREAD`.
    pub const fn reread(&'static self, rules: &'static [Rule]) -> Shape {
        if rules.is_empty() { *self } else { Shape::Limited(self, rules) }
    }

    /// This shape under `#[schemars(required)]`.
    pub const fn required(self) -> Shape {
        match self {
            Shape::Optional(inner) => inner.required(),
            Shape::Hole(hole @ Hole { outline: Shape::Optional(outline), .. }) => {
                Shape::Hole(Hole { outline, ..hole })
            }
            other => other,
        }
    }

    /// A hole in place of this shape, for an attribute whose effect only schemars knows.
    pub const fn opaque(&'static self, cause: &'static &'static str) -> Shape {
        let outline =
            if self.is_optional() { &Shape::Optional(&Shape::Never) } else { &Shape::Never };
        Shape::Hole(Hole { cause, outline, schema: None, covers: self })
    }

    /// This shape, or `outline` if the probe found no `ToolType`.
    pub const fn or(self, outline: &'static Shape, cause: &'static &'static str) -> Shape {
        match self {
            Shape::Hole(hole) if crate::text::same(hole.cause, Hole::NO_DERIVE) => {
                Shape::Hole(Hole { cause, outline, ..hole })
            }
            known => known,
        }
    }
}

impl Hole {
    const NO_DERIVE: &str = "its type does not derive `ToolType`; add that derive";
    /// Follows a `cause` in a message.
    pub(crate) const WAY_OUT: &str =
        ", or write `#[tool(check_at_runtime)]` on the field or type to check it at first use";
}
