use std::marker::PhantomData;

use super::Shape;

/// The shape of a named type, or of a schema that is referred to.
#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub(crate) name: &'a str,
    /// Tells definitions apart, as a `const fn` cannot compare addresses. A generic type has 0.
    pub(crate) id: u64,
    pub(crate) shape: Shape<'a>,
    pub(crate) documented: bool,
    /// The type's doc comments that may start with `#`, which schemars takes apart, and its titles.
    pub(crate) headings: &'a [&'a str],
}

impl<'a> Definition<'a> {
    /// `module` is the type's module, or empty if it is generic. `fingerprint` tells it from the
    /// others there.
    pub const fn new(
        name: &'a str,
        module: &str,
        fingerprint: u64,
        documented: bool,
        headings: &'a [&'a str],
        shape: Shape<'a>,
    ) -> Self {
        // Odd, where those that an arena makes are even.
        let id = match module.as_bytes() {
            [] => 0,
            module => crate::text::hash(fingerprint, module) | 1,
        };
        Definition { name, id, shape, documented, headings }
    }
}

/// A `&'a Definition` that the compiler does not follow.
///
/// It would follow a reference to validate it, and so report `struct Tree(Vec<Tree>)` as a cycle.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    definition: *const Definition<'a>,
    lifetime: PhantomData<&'a Definition<'a>>,
}

// SAFETY: a link is a shared reference in all but type, and `Definition` is plain data.
unsafe impl Send for Link<'_> {}
// SAFETY: as above.
unsafe impl Sync for Link<'_> {}

impl<'a> Link<'a> {
    pub const fn to(definition: &'a Definition<'a>) -> Shape<'a> {
        Shape::Named(Link { definition, lifetime: PhantomData })
    }

    /// A link whose definition can still be replaced.
    pub(super) fn to_cell(cell: &'a std::cell::Cell<Definition<'a>>) -> Shape<'a> {
        Shape::Named(Link { definition: cell.as_ptr(), lifetime: PhantomData })
    }

    #[inline]
    pub(crate) const fn get(self) -> &'a Definition<'a> {
        // SAFETY: both constructors borrow the definition for `'a`. The only write to one is in
        // `Declared::define`, whose caller rules out references such as this.
        unsafe { &*self.definition }
    }
}
