use super::{SchemaFn, Shape};

/// A part that only the schema describes. It is filled at first use.
#[derive(Clone, Copy)]
pub struct Hole<'a> {
    pub(crate) kind: HoleKind,
    /// Completes "this cannot be checked at compile time: ", with the way out.
    pub(crate) advice: &'a &'a str,
    /// The values that are right whatever fills it, such as `null` for an `Option`.
    pub(crate) outline: &'a Shape<'a>,
    /// The shape that an attribute has put out of reach, or `Any`.
    pub(crate) covers: &'a Shape<'a>,
    /// The schema of its type alone.
    pub(crate) schema: Option<SchemaFn>,
}

/// Why the derive cannot see into a part.
#[derive(Clone, Copy)]
pub enum HoleKind {
    /// Its type has no `ToolType`.
    PlainType,
    /// Its pattern has lookaround or a backreference.
    UnsupportedPattern,
    /// Its pattern needs too large a table.
    LargePattern,
    /// It has an attribute whose effect only schemars knows.
    Attribute,
}

impl Hole<'_> {
    /// Follows the `advice` in a message.
    pub(crate) const WAY_OUT: &'static str =
        ", or write `#[tool(check_at_runtime)]` on the field or type to check it at first use";
}

impl<'a> Shape<'a> {
    /// What the probe gives for a type that has no `ToolType`.
    pub const UNKNOWN: Shape<'a> = Shape::Hole(Hole {
        kind: HoleKind::PlainType,
        advice: &"its type has no `ToolType`; name one that takes the same JSON in `#[tool(like = T)]`",
        outline: &Shape::Never,
        covers: &Shape::Any,
        schema: None,
    });

    /// A hole in place of this shape.
    pub const fn opaque(&'a self, kind: HoleKind, advice: &'a &'a str) -> Self {
        let outline =
            if self.is_optional() { &Shape::Optional(&Shape::Never) } else { &Shape::Never };
        Shape::Hole(Hole { kind, advice, outline, covers: self, schema: None })
    }

    /// This shape; or if the probe found no `ToolType`, a hole with what else is known of the type.
    pub const fn or(
        self,
        outline: &'a Shape<'a>,
        schema: Option<SchemaFn>,
        advice: &'a &'a str,
    ) -> Self {
        match self {
            // One that has a schema came through a transparent type, and has its own advice.
            Shape::Hole(hole @ Hole { kind: HoleKind::PlainType, schema: None, .. }) => {
                Shape::Hole(Hole { advice, outline, schema, ..hole })
            }
            known => known,
        }
    }
}
