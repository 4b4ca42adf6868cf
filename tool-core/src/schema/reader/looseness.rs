//! Tracks what is read with some keyword unenforced. Such a shape takes more than its schema, so
//! `not`, `if`, `oneOf` and `contains` must not rely on its failing.

use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub(super) struct Looseness<'s> {
    /// Rises with each loose thing that is read.
    pub(super) count: usize,
    /// The references that are known to lead to something loose.
    known: HashSet<&'s str>,
    /// The references whose targets were found loose in this pass.
    found: Vec<&'s str>,
    /// The reference whose target is being read.
    within: Option<&'s str>,
    /// For each reference, those whose targets use it.
    users: HashMap<&'s str, Vec<&'s str>>,
}

impl<'s> Looseness<'s> {
    pub(super) fn use_reference(&mut self, reference: &'s str) {
        self.count += usize::from(self.known.contains(reference));
        self.users.entry(reference).or_default().extend(self.within);
    }

    /// Gives the count to pass to [`leave_target`](Self::leave_target).
    pub(super) fn enter_target(&mut self, reference: &'s str) -> usize {
        self.within = Some(reference);
        self.count
    }

    pub(super) fn leave_target(&mut self, count_before: usize) {
        self.found.extend(self.within.take().filter(|_| self.count != count_before));
    }

    /// Whether a second pass is needed, as a reference was used before its target was found loose.
    /// Then all that lead to such a target are known for that pass.
    pub(super) fn end_pass(&mut self) -> bool {
        let has_found_any = !self.found.is_empty();
        while let Some(reference) = self.found.pop() {
            if self.known.insert(reference) {
                self.found.extend(self.users.remove(reference).unwrap_or_default());
            }
        }
        has_found_any
    }
}
