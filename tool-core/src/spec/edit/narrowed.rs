//! The shape of an edited tool.

use std::sync::Arc;

use bumpalo::Bump;
use self_cell::{MutBorrow, self_cell};

use crate::shape::{Arena, Shape};
use crate::spec::{Input, ToolSpec};

/// What a narrowed shape points into. Only the way to an edited parameter is copied.
struct Owner {
    input: Input,
    earlier: Option<Arc<NarrowedShape>>,
    memory: MutBorrow<Bump>,
}

self_cell! {
    pub(crate) struct NarrowedShape {
        owner: Owner,
        #[covariant]
        dependent: Shape,
    }
}

impl NarrowedShape {
    /// `narrow` gets the shape that the tool has so far.
    pub(super) fn build(
        tool: &ToolSpec,
        narrow: impl for<'a> FnOnce(Arena<'a>, &'a Shape<'a>) -> Result<Shape<'a>, String>,
    ) -> Result<NarrowedShape, String> {
        let owner = Owner {
            input: tool.input.clone(),
            earlier: tool.narrowed.clone(),
            memory: MutBorrow::new(Bump::new()),
        };
        NarrowedShape::try_new(owner, |owner| {
            let shape = match &owner.earlier {
                Some(earlier) => earlier.get(),
                None => owner.input.decoder().map_err(|error| error.to_string())?.shape,
            };
            narrow(Arena::new(owner.memory.borrow_mut()), shape)
        })
    }

    #[inline]
    pub(crate) fn get(&self) -> &Shape<'_> {
        self.borrow_dependent()
    }
}
