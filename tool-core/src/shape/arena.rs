use std::any::Any;

use super::{Definition, Link, Shape};

/// Owns the shapes that are built at run time, so that dropping a dynamic tool frees them.
///
/// What it hands out is `'static` only so that one `Shape` type serves const and run-time data.
pub(crate) struct Arena {
    kept: Vec<Box<dyn Any + Send + Sync>>,
}

impl Arena {
    /// # Safety
    ///
    /// Nothing that the arena hands out may be used after it is dropped.
    pub(crate) unsafe fn new() -> Arena {
        Arena { kept: Vec::new() }
    }

    fn keep<T: Any + Send + Sync>(&mut self, mut items: Vec<T>) -> *mut [T] {
        let slice = std::ptr::slice_from_raw_parts_mut(items.as_mut_ptr(), items.len());
        self.kept.push(Box::new(items));
        slice
    }

    pub(crate) fn slice<T: Any + Send + Sync>(&mut self, items: Vec<T>) -> &'static [T] {
        // SAFETY: the buffer stays where it is until the arena drops; see `new`.
        unsafe { &*self.keep(items) }
    }

    pub(crate) fn one<T: Any + Send + Sync>(&mut self, item: T) -> &'static T {
        &self.slice(vec![item])[0]
    }

    pub(crate) fn str(&mut self, text: &str) -> &'static str {
        self.one(text.to_owned())
    }

    /// A definition that shapes can link to before its own shape is known.
    pub(crate) fn declare(&mut self) -> Declared {
        let id = (self.kept.len() as u64 + 1) << 1;
        let definition = Definition { id, ..Definition::new("", "", false, &[], Shape::Any) };
        Declared(self.keep(vec![definition]).cast())
    }
}

pub(crate) struct Declared(*mut Definition);

impl Declared {
    pub(crate) fn link(&self) -> Shape {
        Shape::Named(Link(self.0))
    }

    /// # Safety
    ///
    /// No reference that came through this definition's link may be alive.
    pub(crate) unsafe fn define(self, shape: Shape) -> Shape {
        // SAFETY: the arena owns the definition, and the caller rules out other references.
        unsafe { (*self.0).shape = shape };
        self.link()
    }
}
