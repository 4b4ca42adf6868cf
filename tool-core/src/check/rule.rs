//! Constraints.

use super::note::MinLength;
use super::{Checker, FaultKind, NoteKind, Spelling, scalar};
use crate::format::{self, Format};
use crate::json::{Json, kind};
use crate::shape::{Rule, Shape};

impl<'a> Checker<'a, '_> {
    /// The rules on a value of this shape.
    pub(super) const fn rules(
        &mut self,
        mut rules: &'a [Rule<'a>],
        shape: &'a Shape<'a>,
        at: usize,
    ) -> bool {
        let kind = self.json.kind(at);
        let mut fits = true;
        while let [rule, rest @ ..] = rules {
            fits &= rule.kinds() & kind == 0 || self.rule(rule, shape, at);
            rules = rest;
        }
        fits
    }

    #[inline]
    const fn rule(&mut self, rule: &'a Rule<'a>, shape: &'a Shape<'a>, at: usize) -> bool {
        let len = self.json.len(at) as u64;
        let is_kept = match rule {
            Rule::Length { min, max, .. } if self.json.kind(at) >= kind::ARRAY => {
                self.min_length = MinLength { node: at as u32, length: *min as u32 };
                *min <= len && len <= *max
            }
            Rule::Above(bound) | Rule::Below(bound) => {
                // 0.99999999 is below 1, and as an `f32` it is 1.
                let rounds_to_bound = matches!(shape.present(), Shape::Float32)
                    && matches!(self.json.number(at), Some(number)
                        if number.as_f64() as f32 == bound.as_f64() as f32);
                !rounds_to_bound && scalar::keeps(rule, &self.json.nodes[at])
            }
            Rule::Format(format) => self.has_format(*format, rule, at),
            Rule::Not(ruled_out) => !self.holds(ruled_out, at),
            Rule::Contains { shape, min, max } => {
                let count = self.count_holding(shape, at);
                *min <= count && count <= *max
            }
            Rule::Unique => {
                self.context.must_differ |= len > 1 && self.mode.is_typed;
                return self.distinct(at);
            }
            Rule::Items(rules) => return self.rules_on_items(rules, shape, at),
            Rule::Keys(names) => return self.key_names(names, at),
            _ => scalar::keeps(rule, &self.json.nodes[at]),
        };
        is_kept || self.fail(at, FaultKind::Broken(rule))
    }

    const fn has_format(&mut self, format: Format, rule: &'a Rule<'a>, at: usize) -> bool {
        let text = self.json.bytes(at);
        if !format.accepts(text) {
            let may_be_url = matches!(format, Format::Url | Format::UriOrUrl) && self.mode.is_typed;
            // `Url` parses `C:\a b` too. Beside an arm for paths, that was not meant as a URL.
            let is_url = if self.context.is_attempt {
                format::is_plainly_url(text)
            } else {
                format::has_scheme(text)
            };
            if !may_be_url || !is_url {
                return false;
            }
            if matches!(format, Format::UriOrUrl) {
                self.note_for_review(at, NoteKind::MaybeUrl(rule));
            }
        }
        if format.has_spellings() {
            self.note_spelling(at, Spelling::Format(format));
        }
        true
    }

    const fn count_holding(&mut self, shape: &'a Shape<'a>, array: usize) -> u64 {
        let mut count = 0;
        let mut item = array + 1;
        while item < self.json.after(array) {
            count += self.holds(shape, item) as u64;
            item = self.json.after(item);
        }
        count
    }

    const fn rules_on_items(
        &mut self,
        rules: &'a [Rule<'a>],
        shape: &'a Shape<'a>,
        array: usize,
    ) -> bool {
        let item_shape = if let Shape::Array(item) = shape.present() { item } else { &Shape::Any };
        let mut fits = true;
        let mut item = array + 1;
        while item < self.json.after(array) {
            fits &= self.rules(rules, item_shape, item);
            item = self.json.after(item);
        }
        fits
    }

    const fn key_names(&mut self, names: &'a Shape<'a>, object: usize) -> bool {
        let outer = self.context;
        self.context.must_differ |= self.json.len(object) > 1 && self.mode.is_typed;
        let mut fits = true;
        let mut key = object + 1;
        while key < self.json.after(object) {
            fits &= self.value(names, key, None);
            key = self.json.after(key + 1);
        }
        self.context = outer;
        fits
    }
}

/// The characters of a string, the items of an array or the members of an object.
pub(super) const fn length(json: Json, at: usize) -> usize {
    if json.kind(at) == kind::STRING { scalar::characters(json.bytes(at)) } else { json.len(at) }
}
