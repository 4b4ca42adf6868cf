//! Shapes that are built at run time.

use std::cell::Cell;

use bumpalo::Bump;
use self_cell::{MutBorrow, self_cell};

use super::{Definition, Link, Shape};

self_cell! {
    struct ShapeCell {
        owner: MutBorrow<Bump>,
        #[covariant]
        dependent: Shape,
    }
}

/// A shape together with the memory that it points into.
pub(crate) struct OwnedShape(ShapeCell);

impl OwnedShape {
    pub(crate) fn build<E>(
        build: impl for<'a> FnOnce(Arena<'a>) -> Result<Shape<'a>, E>,
    ) -> Result<OwnedShape, E> {
        let memory = MutBorrow::new(Bump::new());
        ShapeCell::try_new(memory, |memory| build(Arena(memory.borrow_mut()))).map(OwnedShape)
    }

    #[inline]
    pub(crate) fn get(&self) -> &Shape<'_> {
        self.0.borrow_dependent()
    }
}

/// Where the parts of an [`OwnedShape`] are kept.
#[derive(Clone, Copy)]
pub(crate) struct Arena<'a>(&'a Bump);

impl<'a> Arena<'a> {
    pub(crate) fn new(memory: &'a Bump) -> Self {
        Arena(memory)
    }

    pub(crate) fn one<T: Copy>(self, item: T) -> &'a T {
        self.0.alloc(item)
    }

    pub(crate) fn slice<T: Copy>(self, items: &[T]) -> &'a [T] {
        self.0.alloc_slice_copy(items)
    }

    pub(crate) fn str(self, text: &str) -> &'a str {
        self.0.alloc_str(text)
    }

    /// The shape as a definition of its own, whose verdicts the checker can remember.
    pub(crate) fn define(self, shape: Shape<'a>) -> Shape<'a> {
        let declared = self.declare();
        declared.0.set(Definition { shape, ..declared.0.get() });
        declared.link()
    }

    /// A definition that shapes can link to before its own shape is known.
    pub(crate) fn declare(self) -> Declared<'a> {
        let unnamed = Definition::new("", "", 0, false, &[], Shape::Any);
        let cell = &*self.0.alloc(Cell::new(unnamed));
        cell.set(Definition { id: cell.as_ptr().addr() as u64, ..unnamed });
        Declared(cell)
    }
}

pub(crate) struct Declared<'a>(&'a Cell<Definition<'a>>);

impl<'a> Declared<'a> {
    pub(crate) fn link(&self) -> Shape<'a> {
        Link::to_cell(self.0)
    }

    /// # Safety
    ///
    /// No reference that came through this definition's link may be alive.
    pub(crate) unsafe fn define(self, shape: Shape<'a>) {
        self.0.set(Definition { shape, ..self.0.get() });
    }
}
