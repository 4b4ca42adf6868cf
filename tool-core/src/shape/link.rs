use super::Shape;

/// The shape of a named type, or of a schema that is referred to.
#[derive(Clone, Copy)]
pub struct Definition {
    pub(crate) name: &'static str,
    /// Tells definitions apart, as a `const fn` cannot compare addresses. A generic type has 0.
    pub(crate) id: u64,
    pub(crate) shape: Shape,
    pub(crate) documented: bool,
    /// The doc of a tagged enum, which schemars drops where the enum is flattened.
    pub(crate) doc: &'static str,
    /// The type's doc comments that may start with `#`, which schemars takes apart, and its titles.
    pub(crate) headings: &'static [&'static str],
}

impl Definition {
    /// `place` is where the type is declared, or empty if it is generic.
    pub const fn new(
        name: &'static str,
        place: &str,
        documented: bool,
        headings: &'static [&'static str],
        shape: Shape,
    ) -> Definition {
        let id = if place.is_empty() { 0 } else { crate::text::hash(0, place.as_bytes()) | 1 };
        Definition { name, id, shape, documented, doc: "", headings }
    }

    pub const fn doc(self, doc: &'static str) -> Definition {
        Definition { doc, ..self }
    }
}

/// A reference to a definition that the compiler does not follow.
///
/// It would follow a `&'static` to validate it, and so report a recursive type as a cycle.
#[derive(Clone, Copy)]
pub struct Link(pub(super) *const Definition);

// SAFETY: a link is a shared reference in all but type, and `Definition` is plain data.
unsafe impl Send for Link {}
// SAFETY: as above.
unsafe impl Sync for Link {}

impl Link {
    pub const fn to(definition: &'static Definition) -> Shape {
        Shape::Named(Link(definition))
    }

    #[inline]
    pub(crate) const fn get(self) -> &'static Definition {
        // SAFETY: links come from a `&'static`, or from an `Arena` that outlives its shapes.
        unsafe { &*self.0 }
    }
}
