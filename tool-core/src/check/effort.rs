//! Spots an input that the checker passes quickly and that serde would never finish reading.
//!
//! serde tries an untagged enum's variants in turn and remembers nothing. If two of them recurse
//! under the same key, each level can double its work, out of reach of any deserializer.

use super::{Checker, Mode, Scratch};
use crate::shape::{Choice, Shape};

pub(super) struct Effort {
    /// Some value was asked the same question twice.
    pub(super) revisited: bool,
    untagged: bool,
    /// In a rehearsal of serde's work, how many more nodes it may copy.
    pub(super) fuel: Option<usize>,
}

impl Effort {
    pub(super) const UNSEEN: Effort = Effort { revisited: false, untagged: false, fuel: None };
}

impl Checker<'_> {
    /// After a check that passed, walks the value again as serde would, if that could be slow.
    pub(super) fn is_too_slow_for_serde(&mut self, shape: &'static Shape) -> bool {
        if !(self.effort.revisited && self.effort.untagged) {
            return false;
        }
        let mode = Mode { as_serde: true, unknown_keys: true, ..self.mode };
        let mut rehearsal =
            Checker::new(self.json, mode, &mut [], Scratch::trusting(self.scratch.table));
        // With no backtracking at all, serde copies a node once for each of up to 128 levels.
        rehearsal.effort.fuel = Some(self.json.nodes.len().saturating_mul(512).max(1 << 20));
        rehearsal.check(shape);
        rehearsal.effort.fuel == Some(0)
    }

    /// Counts the entry into a union. A verdict means that its arms need not be tried.
    pub(super) const fn spend(&mut self, choice: Choice, at: usize) -> Option<bool> {
        let untagged = matches!(choice, Choice::First);
        self.effort.untagged |= untagged;
        match &mut self.effort.fuel {
            None => None,
            // It came from a schema, which does not say how serde reads it.
            Some(_) if !untagged => Some(true),
            Some(fuel) => {
                *fuel = fuel.saturating_sub(self.json.after(at) - at);
                if *fuel == 0 { Some(false) } else { None }
            }
        }
    }
}
