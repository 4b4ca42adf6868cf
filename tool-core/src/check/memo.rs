//! Remembered verdicts. Without these, nested unions take exponential time.

use super::{Checker, Lack};
use crate::json::kind;
use crate::shape::Definition;
use crate::text::mix;

/// The outcome of checking one node against one definition.
#[derive(Clone, Copy, Default)]
pub(super) struct Memo {
    /// A hash of the question, which is never 0.
    question: u64,
    dropped_errors: u64,
    copied_nodes: u64,
    fits: bool,
    has_wrong_form: bool,
    needs_review: bool,
}

impl<'a> Checker<'a, '_> {
    #[inline]
    pub(super) const fn should_remember(&self, definition: &Definition, kind: u8) -> bool {
        self.forks > 2 && kind >= kind::ARRAY && definition.id != 0 && !self.mode.is_compiling
    }

    pub(super) const fn remembered(&mut self, definition: &'a Definition<'a>, at: usize) -> bool {
        if self.scratch.memos.is_empty() {
            self.lacks = Some(Lack::Memos);
            return false;
        }
        let question = self.question(definition, at);
        let slot = (question >> 1) as usize % self.scratch.memos.len();
        if self.scratch.memos[slot].question != question {
            self.scratch.memos[slot] = self.answer(question, definition, at);
        }
        let memo = self.scratch.memos[slot];
        self.usage.drop_errors(memo.dropped_errors);
        self.usage.copied_nodes = self.usage.copied_nodes.saturating_add(memo.copied_nodes);
        self.usage.needs_review |= memo.needs_review;
        self.has_wrong_form |= memo.has_wrong_form;
        memo.fits
    }

    /// A hash of all that the outcome depends on.
    const fn question(&self, definition: &Definition, at: usize) -> u64 {
        let switches = self.is_quiet as u64
            | (self.mode.allow_unknown_keys as u64) << 1
            | (self.mode.is_typed as u64) << 2
            | (self.context.is_attempt as u64) << 3
            | (self.context.is_at_risk as u64) << 4
            | (self.context.must_differ as u64) << 5;
        mix(mix(self.scratch.seed, definition.id), (at as u64) << 6 | switches) | 1
    }

    /// Checks the value, and moves what that adds to the checker's sums into the memo.
    const fn answer(&mut self, question: u64, definition: &'a Definition<'a>, at: usize) -> Memo {
        let dropped_errors = std::mem::replace(&mut self.usage.dropped_errors, 0);
        let copied_nodes = std::mem::replace(&mut self.usage.copied_nodes, 0);
        let needs_review = std::mem::replace(&mut self.usage.needs_review, false);
        let has_wrong_form = std::mem::replace(&mut self.has_wrong_form, false);
        let fits = self.value(&definition.shape, at, None);
        Memo {
            question,
            fits,
            dropped_errors: std::mem::replace(&mut self.usage.dropped_errors, dropped_errors),
            copied_nodes: std::mem::replace(&mut self.usage.copied_nodes, copied_nodes),
            needs_review: std::mem::replace(&mut self.usage.needs_review, needs_review),
            has_wrong_form: std::mem::replace(&mut self.has_wrong_form, has_wrong_form),
        }
    }
}
