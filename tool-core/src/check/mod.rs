//! The one checker. It is all `const fn`, so that examples and calls go through the same code.
//!
//! It reports faults by node. Wording them, repairing them and finding memory for them are the
//! jobs of its callers.

mod describe;
mod distinct;
mod effort;
mod fault;
mod object;
mod rule;
mod run;
mod scalar;
mod union;

pub(crate) use fault::{Doubt, Fault, Flaw};
pub(crate) use run::{Findings, faults, fits};
pub(crate) use tool_core_shared::nearest;

use crate::json::{Json, Node, kind};
use crate::shape::{Object, Rule, Shape};
use effort::Effort;
use object::{Siblings, Step};
use scalar::is_plain;
use union::Memo;

/// What is asked of a value.
#[derive(Clone, Copy)]
pub(crate) struct Mode {
    /// It must match the schema as sent: no aliases, no `null` for absent, no leniency.
    pub(crate) example: bool,
    /// The checker is running in the compiler.
    pub(crate) compiling: bool,
    pub(crate) unknown_keys: bool,
    /// Only what serde looks at counts, and so no constraint from an attribute does.
    as_serde: bool,
}

impl Mode {
    pub(crate) const CALL: Mode =
        Mode { example: false, compiling: false, unknown_keys: false, as_serde: false };
    pub(crate) const EXAMPLE: Mode = Mode { example: true, ..Mode::CALL };

    pub(crate) const fn compiling(self) -> Mode {
        Mode { compiling: true, ..self }
    }

    pub(crate) const fn unknown_keys(self, unknown_keys: bool) -> Mode {
        Mode { unknown_keys, ..self }
    }

    /// The compiler allows 128 frames, and the deepest one calls helpers.
    const fn max_frames(self) -> u32 {
        if self.compiling { 108 } else { 2400 }
    }
}

/// Memory that keeps the checker's time linear. A `const fn` cannot allocate it.
pub(crate) struct Scratch<'a> {
    /// For finding duplicates: a power of two, at least twice the longest array or object.
    pub(crate) table: &'a mut [u64],
    memo: &'a mut [Memo],
    seed: u64,
}

impl<'a> Scratch<'a> {
    /// Scratch for an example, which the user wrote and which is small.
    pub(crate) const fn trusting(table: &'a mut [u64]) -> Self {
        Scratch { table, memo: &mut [], seed: 0 }
    }
}

pub(crate) struct Checker<'a> {
    json: Json<'a>,
    mode: Mode,
    /// Only the verdict matters, so the first fault ends the walk and is not recorded.
    quiet: bool,
    faults: &'a mut [Fault],
    /// All the faults, even those that `faults` had no room for.
    pub(crate) found: usize,
    /// How many values only the type's own code can judge.
    left_to_serde: usize,
    scratch: Scratch<'a>,
    /// The walk was cut short, and must run again with more scratch.
    starved: bool,
    frames: u32,
    /// How many of the enclosing shapes may visit this value again.
    forks: u32,
    effort: Effort,
}

impl<'a> Checker<'a> {
    /// With no room for faults, it gives only a verdict.
    pub(crate) const fn new(
        json: Json<'a>,
        mode: Mode,
        faults: &'a mut [Fault],
        scratch: Scratch<'a>,
    ) -> Self {
        Checker {
            json,
            mode,
            quiet: faults.is_empty(),
            faults,
            found: 0,
            left_to_serde: 0,
            scratch,
            starved: false,
            frames: 0,
            forks: 0,
            effort: Effort::UNSEEN,
        }
    }

    pub(crate) const fn check(&mut self, shape: &'static Shape) -> bool {
        self.value(shape, 0, None)
    }

    #[cold]
    const fn fail(&mut self, at: usize, flaw: Flaw) -> bool {
        if !self.quiet {
            if self.found < self.faults.len() {
                self.faults[self.found] = Fault { at, flaw };
            }
            self.found += 1;
        }
        false
    }

    const fn leave_to_serde(&mut self, at: usize, flaw: Flaw) {
        self.left_to_serde += 1;
        self.fail(at, flaw);
    }

    /// `siblings` are the other parts of the object, if `shape` is only one part of it.
    const fn value(
        &mut self,
        whole: &'static Shape,
        at: usize,
        siblings: Option<&Siblings>,
    ) -> bool {
        if self.starved || self.frames > self.mode.max_frames() {
            return self.fail(at, Flaw::TooDeep);
        }
        self.frames += 2;
        let (mut shape, mut kept_rules, mut union) = (whole, true, None);
        let (node, kind) = (self.json.nodes[at], self.json.kind(at));
        // Wrappers are taken off in a loop, to spare frames.
        let fits = loop {
            shape = match shape {
                _ if scalar::has_type(shape, &node) => break true,
                Shape::Named(link) if self.should_remember(link.get(), kind, siblings) => {
                    break self.remembered(link.get(), at);
                }
                Shape::Named(link) => &link.get().shape,
                Shape::Optional(_) if kind == kind::NULL => break true,
                Shape::Optional(inner) if siblings.is_some() && !self.mentions(inner, at) => {
                    break self.object(&Object::EMPTY, shape, at, siblings);
                }
                // serde makes `None` of a flattened part that does not fit.
                Shape::Optional(inner) if siblings.is_some() && self.mode.as_serde => {
                    self.attempt(inner, at, siblings);
                    break true;
                }
                Shape::Optional(inner) => inner,
                Shape::Limited(inner, [Rule::Reread(read)]) => {
                    // With a map in it, the part's keys cannot be told from its siblings'.
                    if !self.mode.example && self.mentions(inner, at) && !inner.reads("", true) {
                        self.leave_to_serde(at, Flaw::Doubt(Doubt::Flattened(inner, *read)));
                    }
                    inner
                }
                Shape::Limited(inner, [Rule::Arm(_)]) => {
                    union = Some(shape);
                    inner
                }
                Shape::Limited(inner, rules) => {
                    let unseen = self.mode.as_serde && matches!(rules, [.., Rule::UnknownToSerde]);
                    kept_rules &= unseen || self.rules(rules, at);
                    if !kept_rules && self.quiet {
                        break false;
                    }
                    inner
                }
                Shape::Lenient(inner) if !self.mode.example && self.is_foreign_to(inner, at) => {
                    self.leave_to_serde(at, Flaw::LeftToSerde(inner));
                    break true;
                }
                Shape::Deferred(_) if self.mode.compiling => break true,
                Shape::Lenient(inner) | Shape::Deferred(inner) => inner,
                Shape::Object(object) if kind == kind::OBJECT => {
                    break self.object(object, shape, at, siblings);
                }
                Shape::Array(item) if kind == kind::ARRAY => break self.items(&[], item, at),
                Shape::Tuple(first, rest) if kind == kind::ARRAY => match rest {
                    Some(rest) => break self.items(first, rest, at),
                    None if first.len() == self.json.len(at) => {
                        break self.items(first, &Shape::Never, at);
                    }
                    None => break self.fail(at, Flaw::Mismatch(shape)),
                },
                Shape::Enum(choices) => {
                    match self.variant(choices, shape, at, siblings.is_some()) {
                        Step::Done(fits) => break fits,
                        Step::Beside(content, key) => {
                            let tag =
                                Siblings { tag: Some(key), parts: &[], own: 0, outer: siblings };
                            // Unlike the other steps, this one has no helper's frame between.
                            self.frames -= 1;
                            let fits = self.value(content, at, Some(&tag));
                            self.frames += 1;
                            break fits;
                        }
                        Step::Under(content, key) => {
                            break self.keyed(content, key, shape, at, siblings);
                        }
                    }
                }
                Shape::Union(arms, choice) => match (union::only_arm(arms, kind), union.take()) {
                    (Some(arm), _) if kind >= kind::ARRAY && !self.mode.as_serde => arm,
                    (_, Some(whole)) => break self.union(arms, *choice, whole, at, siblings),
                    _ => break self.union(arms, *choice, shape, at, siblings),
                },
                Shape::All(parts) => break self.all(parts, at, siblings),
                Shape::When([condition, then, otherwise]) => {
                    if self.holds(condition, at) {
                        then
                    } else {
                        otherwise
                    }
                }
                Shape::Values(values) if distinct::is_among(self.json, at, values) => break true,
                Shape::Any => break self.keys_are_distinct_throughout(at),
                Shape::Hole(hole) => {
                    break self.attempt(hole.outline, at, None) || self.fail(at, Flaw::Hole(hole));
                }
                _ if self.mode.as_serde && self.is_stretched(whole, at) => break true,
                _ => break self.fail(at, Flaw::Mismatch(whole)),
            };
        };
        self.frames -= 2;
        fits && kept_rules
    }

    const fn items(
        &mut self,
        mut first: &'static [Shape],
        rest: &'static Shape,
        at: usize,
    ) -> bool {
        let (mut next, end, mut fits) = (at + 1, self.json.after(at), true);
        while next < end {
            let (item, mut shape) = (&self.json.nodes[next], rest);
            if let [head, tail @ ..] = first {
                (shape, first) = (head, tail);
            }
            if is_plain(shape, item) {
                next += 1;
                continue;
            }
            fits &= self.value(shape, next, None);
            if !fits && self.quiet {
                break;
            }
            next += item.size();
        }
        fits
    }

    /// Whether only a custom deserializer could read the value at `at` as `shape`.
    const fn is_foreign_to(&self, shape: &Shape, at: usize) -> bool {
        shape.kinds() & self.json.kind(at) == 0
            || matches!(
                (shape.present(), self.json.nodes[at]),
                (Shape::Integer { .. }, Node::Float(_))
            )
    }
}
