//! Unions: which arm a value belongs to, and whose faults to report when it fits none.

use super::{Checker, Doubt, Flaw, Mode, Siblings};
use crate::json::kind;
use crate::shape::{Choice, Definition, Enum, Object, Rest, Rule, Shape, Variant};
use crate::text::mix;

/// A remembered verdict. Without these, nested unions take exponential time.
pub(super) type Memo = u64;

/// The one arm that takes this JSON type, if no other does.
pub(super) const fn only_arm(mut arms: &'static [Shape], kind: u8) -> Option<&'static Shape> {
    let mut only = None;
    while let [arm, rest @ ..] = arms {
        if (arm.kinds() & kind != 0 || matches!(arm, Shape::Lenient(_)))
            && only.replace(arm).is_some()
        {
            return None;
        }
        // serde tries this one first, and may read a struct by position or a unit variant by key.
        let may_stretch = match kind {
            kind::ARRAY => is_derived_type(arm) && arm.kinds() & kind::OBJECT != 0,
            kind::OBJECT => matches!(arm.present(), Shape::Enum(_)),
            _ => false,
        };
        if may_stretch && only.is_none() {
            return None;
        }
        arms = rest;
    }
    only
}

/// Whether the shape is that of a type with a name, and not one that was read from a schema.
const fn is_derived_type(shape: &Shape) -> bool {
    match shape {
        Shape::Optional(inner) | Shape::Limited(inner, _) => is_derived_type(inner),
        Shape::Named(link) => !link.get().name.is_empty(),
        _ => false,
    }
}

impl Checker<'_> {
    /// Checks without reporting.
    pub(super) const fn attempt(
        &mut self,
        shape: &'static Shape,
        at: usize,
        siblings: Option<&Siblings>,
    ) -> bool {
        let quiet = std::mem::replace(&mut self.quiet, true);
        (self.frames, self.forks) = (self.frames + 1, self.forks + 1);
        let fits = self.value(shape, at, siblings);
        (self.frames, self.forks, self.quiet) = (self.frames - 1, self.forks - 1, quiet);
        fits
    }

    /// Whether the schema of `shape` holds, which it does whatever unknown keys there are.
    pub(super) const fn holds(&mut self, shape: &'static Shape, at: usize) -> bool {
        self.attempt_as(self.mode.unknown_keys(true), shape, at, None)
    }

    const fn attempt_as(
        &mut self,
        mode: Mode,
        shape: &'static Shape,
        at: usize,
        siblings: Option<&Siblings>,
    ) -> bool {
        let usual = std::mem::replace(&mut self.mode, mode);
        self.frames += 2;
        let fits = self.attempt(shape, at, siblings);
        (self.frames, self.mode) = (self.frames - 2, usual);
        fits
    }

    pub(super) const fn union(
        &mut self,
        arms: &'static [Shape],
        choice: Choice,
        shape: &'static Shape,
        at: usize,
        siblings: Option<&Siblings>,
    ) -> bool {
        if let Some(verdict) = self.spend(choice, at) {
            return verdict;
        }
        let (mut chosen, left_to_serde) = (0, self.left_to_serde);
        while chosen < arms.len() && !self.attempt(&arms[chosen], at, siblings) {
            chosen += 1;
        }
        if chosen == arms.len() {
            self.frames += 1;
            let fits = !self.quiet && self.blame(arms, shape, at, siblings);
            self.frames -= 1;
            return fits;
        }
        let mut other = 0;
        while other < arms.len() && !self.mode.as_serde {
            let arm = &arms[other];
            let mode = Mode { as_serde: true, unknown_keys: true, ..self.mode };
            match choice {
                // serde would read it as this earlier arm, and drop keys or pass over limits.
                Choice::First
                    if other < chosen
                        && !matches!(arm.core(), Shape::Hole(_))
                        && (self.attempt_as(mode, arm, at, siblings)
                            || self.is_stretched(arm, at)) =>
                {
                    return !self.quiet && self.value(arm, at, siblings);
                }
                // So it would with this later one, if the chosen arm's own code refused the value.
                Choice::First if other > chosen && !self.mode.example => {
                    if let Shape::Limited(_, [Rule::Arm(read)]) = shape
                        && self.attempt_as(mode, arm, at, siblings)
                        && !self.attempt(arm, at, siblings)
                    {
                        self.leave_to_serde(at, Flaw::Doubt(Doubt::LaterArm(*read, other)));
                    }
                }
                Choice::ExactlyOne if other != chosen && self.holds(arm, at) => {
                    return self.fail(at, Flaw::Ambiguous);
                }
                _ => {}
            }
            other += 1;
        }
        self.quiet || left_to_serde == self.left_to_serde || self.value(&arms[chosen], at, siblings)
    }

    /// Whether serde reads the value as `shape` from a form that the schema does not offer.
    pub(super) const fn is_stretched(&mut self, shape: &'static Shape, at: usize) -> bool {
        let json = self.json;
        match (shape.present(), json.kind(at), json.len(at)) {
            // As infinity.
            (Shape::Float32, kind::NUMBER, _) => true,
            // A struct can be read by position, and the fields of an untagged variant cannot.
            (Shape::Object(object), kind::ARRAY, _) => {
                is_derived_type(shape) && self.fits_by_position(object, at + 1, json.after(at))
            }
            (Shape::Enum(choices @ Enum { tag: Some(_), .. }), kind::ARRAY, 1..) => matches!(
                choices.find(json.bytes(at + 1), true),
                Some(Variant { content: Some(content), .. })
                    if matches!(content.core(), Shape::Object(object)
                        if self.fits_by_position(object, at + 2, json.after(at)))
            ),
            _ => false,
        }
    }

    const fn fits_by_position(&mut self, object: &Object, mut item: usize, end: usize) -> bool {
        let mode = Mode { as_serde: true, unknown_keys: true, ..self.mode };
        let (mut fields, mut fits) = (object.fields, !matches!(object.rest, Rest::Entry(..)));
        self.frames += 2;
        while let (true, [field, rest @ ..]) = (fits, fields) {
            fits = field.defaulted;
            if item < end {
                fits = self.attempt_as(mode, &field.shape, item, None);
                item = self.json.after(item);
            }
            fields = rest;
        }
        self.frames -= 2;
        fits && item == end
    }

    /// Reports the faults of the arm that the value was most likely meant for.
    const fn blame(
        &mut self,
        mut arms: &'static [Shape],
        union: &'static Shape,
        at: usize,
        siblings: Option<&Siblings>,
    ) -> bool {
        let mut best: Option<(&Shape, isize)> = None;
        self.frames += 1;
        while let [arm, rest @ ..] = arms {
            if let Some(score) = self.likeness(arm, at)
                && !matches!(best, Some((_, most)) if most >= score)
            {
                best = Some((arm, score));
            }
            arms = rest;
        }
        self.frames -= 1;
        match best {
            Some((arm, _)) => self.value(arm, at, siblings),
            None => self.fail(at, Flaw::Mismatch(union)),
        }
    }

    /// How much the value looks like `arm`, or `None` if it is another kind of thing.
    const fn likeness(&mut self, arm: &'static Shape, at: usize) -> Option<isize> {
        let kind = self.json.kind(at);
        match arm.present() {
            _ if arm.kinds() & kind == 0 => None,
            Shape::Hole(_) => Some(isize::MAX),
            // The union's own message lists the values of every arm.
            Shape::Enum(_) | Shape::Values(_) if kind < kind::ARRAY => None,
            Shape::Array(item) if self.json.len(at) > 0 => match self.likeness(item, at + 1) {
                None => Some(isize::MIN),
                score => score,
            },
            present if kind == kind::OBJECT => {
                let (mut key, end) = (at + 1, self.json.after(at));
                let mut score = match present {
                    Shape::Object(object) => -(object.required as isize),
                    _ => 0,
                };
                while key < end {
                    score += 4 * arm.reads(self.json.str(key), false) as isize;
                    if let Some(field) = arm.field(self.json.bytes(key)) {
                        score += field.required as isize;
                        // A field with fixed values is how arms are usually told apart.
                        if let Shape::Values(_) | Shape::Enum(Enum { tag: None, .. }) =
                            field.shape.present()
                            && self.json.kind(key + 1) < kind::ARRAY
                            && self.attempt(&field.shape, key + 1, None)
                        {
                            score += 16;
                        }
                    }
                    key = self.json.after(key + 1);
                }
                Some(score)
            }
            _ => Some(0),
        }
    }

    pub(super) const fn should_remember(
        &self,
        definition: &Definition,
        kind: u8,
        siblings: Option<&Siblings>,
    ) -> bool {
        self.forks > 2
            && kind >= kind::ARRAY
            && definition.id != 0
            && siblings.is_none()
            && !self.mode.compiling
            && self.effort.fuel.is_none()
    }

    pub(super) const fn remembered(&mut self, definition: &'static Definition, at: usize) -> bool {
        if self.scratch.memo.is_empty() {
            self.starved = true;
            return false;
        }
        let Mode { unknown_keys, as_serde, .. } = self.mode;
        let question = (at as u64) << 3
            | (self.quiet as u64) << 2
            | (unknown_keys as u64) << 1
            | as_serde as u64;
        // The low bit of an entry is the verdict, the next whether anything was left to serde.
        let key = (mix(mix(self.scratch.seed, definition.id), question) | 4) & !3;
        let slot = (key >> 3) as usize % self.scratch.memo.len();
        if self.scratch.memo[slot] & !3 == key {
            self.effort.revisited = true;
            self.left_to_serde += (self.scratch.memo[slot] & 2 != 0) as usize;
        } else {
            let before = self.left_to_serde;
            let fits = self.value(&definition.shape, at, None);
            self.scratch.memo[slot] =
                key | ((self.left_to_serde != before) as u64) << 1 | fits as u64;
        }
        self.scratch.memo[slot] & 1 != 0
    }
}
