//! Objects, the parts that share one, and enums.

use super::describe::meant;
use super::{Checker, Flaw, is_plain};
use crate::json::{Json, Node, Number, kind};
use crate::shape::{Enum, Field, Names, Null, Object, Rest, Shape};
use crate::text::same;

/// The other parts of an object, whose keys are not unknown to the part at hand.
pub(super) struct Siblings<'a> {
    pub(super) tag: Option<&'a str>,
    pub(super) parts: &'static [Shape],
    /// The index in `parts` of the part at hand.
    pub(super) own: usize,
    pub(super) outer: Option<&'a Siblings<'a>>,
}

const fn siblings_read(mut siblings: Option<&Siblings>, key: &str, maps: bool) -> bool {
    while let Some(Siblings { tag, parts, own, outer }) = siblings {
        if matches!(tag, Some(tag) if same(tag, key)) {
            return true;
        }
        let mut index = 0;
        while index < parts.len() {
            if index != *own && parts[index].reads(key, maps) {
                return true;
            }
            index += 1;
        }
        siblings = *outer;
    }
    false
}

/// The part that has a key like this unknown one, or else `own`.
const fn likely_part(
    own: &'static Shape,
    mut siblings: Option<&Siblings>,
    key: &str,
) -> &'static Shape {
    while let Some(Siblings { parts, outer, .. }) = siblings {
        let mut parts = *parts;
        while let [part, rest @ ..] = parts {
            if !part.reads(key, false) && meant(key.as_bytes(), Names::Keys, part).is_some() {
                return part;
            }
            parts = rest;
        }
        siblings = *outer;
    }
    own
}

/// What is left to check once an enum's variant is known.
pub(super) enum Step {
    Done(bool),
    /// The content shares the object with this tag.
    Beside(&'static Shape, &'static str),
    /// The content is the value of the key at this node.
    Under(&'static Shape, usize),
}

impl Checker<'_> {
    pub(super) const fn object(
        &mut self,
        object: &'static Object,
        shape: &'static Shape,
        at: usize,
        siblings: Option<&Siblings>,
    ) -> bool {
        let mut seen = [0u64; Object::MAX_FIELDS / 64];
        let (mut fits, mut guess, mut required, mut others) = (true, 0, 0, 0);
        let (mut next, end) = (at + 1, self.json.after(at));
        let (mut members, no_patterns) =
            (self.json.nodes.split_at(next).1, object.patterns.is_empty());
        while next < end
            && let [Node::String(name), value, rest @ ..] = members
        {
            let key = next;
            (next, members) = (key + 2, rest);
            let found = object.find(name.as_bytes(), guess, !self.mode.example);
            if let Some(index) = found {
                let (field, bit) = (&object.fields[index], 1 << (index % 64));
                let is_first = seen[index / 64] & bit == 0;
                seen[index / 64] |= bit;
                (guess, required) = (index + 1, required + (field.required & is_first) as usize);
                if is_first && no_patterns && is_plain(&field.shape, value) {
                    continue;
                }
                fits &= if !is_first {
                    self.fail(key, Flaw::Duplicate)
                } else if let Some(flaw) = self.refusal_of_null(field, key + 1) {
                    self.fail(key + 1, flaw)
                } else {
                    self.value(&field.shape, key + 1, None)
                };
            } else {
                others += 1;
            }
            if found.is_none() || !no_patterns {
                self.frames += 1;
                fits &= self.other_member(object, shape, key, found.is_some(), siblings);
                self.frames -= 1;
            }
            if !fits && self.quiet {
                return false;
            }
            let below = value.size() - 1;
            (next, members) = (next + below, rest.split_at(below).1);
        }
        if required < object.required && others > 0 && !self.quiet {
            required += self.misspelt(object, shape, at, siblings, &mut seen);
        }
        let mut index = 0;
        while required < object.required {
            let field = &object.fields[index];
            if field.required && seen[index / 64] & (1 << (index % 64)) == 0 {
                fits = self.fail(at, Flaw::Missing(field));
                required += 1;
            }
            index += 1;
        }
        fits & (others < 2 || self.distinct(at))
    }

    /// Marks as seen, and counts, the required fields that the fault of an unknown key suggests.
    const fn misspelt(
        &self,
        object: &Object,
        shape: &Shape,
        at: usize,
        siblings: Option<&Siblings>,
        seen: &mut [u64],
    ) -> usize {
        let refused = matches!(object.rest, Rest::Refused)
            || matches!(object.rest, Rest::Unknown) && !self.mode.unknown_keys;
        let (mut key, mut count, mut tries) = (at + 1, 0, if refused { 8 } else { 0 });
        while key < self.json.after(at) && tries > 0 {
            let name = self.json.str(key);
            if !shape.reads(name, false) && !siblings_read(siblings, name, true) {
                tries -= 1;
                if let Some(meant) = meant(name.as_bytes(), Names::Keys, shape)
                    && let Some(index) = object.find(meant.as_bytes(), 0, false)
                    && seen[index / 64] & (1 << (index % 64)) == 0
                {
                    seen[index / 64] |= 1 << (index % 64);
                    count += object.fields[index].required as usize;
                }
            }
            key = self.json.after(key + 1);
        }
        count
    }

    #[inline]
    const fn refusal_of_null(&self, field: &'static Field, at: usize) -> Option<Flaw> {
        if !matches!(self.json.nodes[at], Node::Null) {
            None
        } else if self.mode.example {
            let decided_later = self.mode.compiling && matches!(field.shape, Shape::Deferred(_));
            match field.null {
                Null::Absent | Null::Undecided if !decided_later => Some(Flaw::NullForAbsent),
                _ => None,
            }
        } else if field.defaulted
            && field.shape.kinds() & kind::NULL == 0
            && !matches!(field.shape, Shape::Lenient(_))
        {
            Some(Flaw::NullForDefault(&field.shape))
        } else {
            None
        }
    }

    #[inline(never)]
    const fn other_member(
        &mut self,
        object: &'static Object,
        shape: &'static Shape,
        key: usize,
        mut known: bool,
        siblings: Option<&Siblings>,
    ) -> bool {
        let (name, mut fits, mut patterns) = (self.json.str(key), true, object.patterns);
        while let [(pattern, value), rest @ ..] = patterns {
            if tool_core_shared::is_match(pattern.table, name.as_bytes()) {
                known = true;
                fits &= self.value(value, key + 1, None);
            }
            patterns = rest;
        }
        let siblings = if object.alone { None } else { siblings };
        match object.rest {
            _ if known => fits,
            Rest::Silent => self.keys_are_distinct_throughout(key + 1),
            Rest::Unknown if self.mode.unknown_keys => true,
            Rest::Entry(keys, values) => {
                siblings_read(siblings, name, false)
                    || self.key(keys, key) & self.value(values, key + 1, None)
            }
            _ if siblings_read(siblings, name, true) => true,
            _ => !self.quiet && self.fail(key, Flaw::Unknown(likely_part(shape, siblings, name))),
        }
    }

    /// A map's key, which spells a number or a boolean if its type is one.
    pub(super) const fn key(&mut self, shape: &'static Shape, at: usize) -> bool {
        if shape.kinds() & kind::STRING != 0 {
            return is_plain(shape, &self.json.nodes[at]) || self.value(shape, at, None);
        }
        let text = self.json.str(at);
        let node = match (text.as_bytes(), i128::from_str_radix(text, 10)) {
            (b"true" | b"false", _) => Node::Bool(text.len() == 4),
            // Two spellings of one number would be two keys here and one in the map.
            ([b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..], _) | (_, Err(_)) => Node::Null,
            (_, Ok(value)) => Node::of(Number::Integer(value)),
        };
        let json = Json { nodes: &[node] };
        let scratch = super::Scratch::trusting(&mut []);
        !matches!(node, Node::Null) && Checker::new(json, self.mode, &mut [], scratch).check(shape)
            || self.fail(at, Flaw::Key(shape))
    }

    pub(super) const fn all(
        &mut self,
        parts: &'static [Shape],
        at: usize,
        outer: Option<&Siblings>,
    ) -> bool {
        let (mut own, mut fits) = (0, true);
        self.forks += 1;
        while own < parts.len() && (fits || !self.quiet) {
            fits &= self.value(&parts[own], at, Some(&Siblings { tag: None, parts, own, outer }));
            own += 1;
        }
        self.forks -= 1;
        fits
    }

    /// Whether the value at `at` has anything for `part`.
    pub(super) const fn mentions(&self, part: &Shape, at: usize) -> bool {
        if self.json.kind(at) != kind::OBJECT {
            return true;
        }
        let (mut key, end) = (at + 1, self.json.after(at));
        while key < end && !part.reads(self.json.str(key), true) {
            key = self.json.after(key + 1);
        }
        key < end
    }

    pub(super) const fn variant(
        &mut self,
        choices: &'static Enum,
        shape: &'static Shape,
        at: usize,
        flattened: bool,
    ) -> Step {
        // serde also reads a unit variant from a key with `null`.
        let (aliases, keyed_units) = (!self.mode.example, flattened || self.mode.as_serde);
        let flaw = match (choices.tag, self.json.kind(at)) {
            (None, kind::STRING) => match choices.find(self.json.bytes(at), aliases) {
                Some(variant) if variant.content.is_none() => return Step::Done(true),
                _ => Flaw::Mismatch(shape),
            },
            (None, kind::OBJECT) if keyed_units || shape.kinds() & kind::OBJECT != 0 => {
                let (mut key, end) = (at + 1, self.json.after(at));
                while key < end {
                    match choices.find(self.json.bytes(key), aliases) {
                        Some(variant) => match &variant.content {
                            Some(content) => return Step::Under(content, key),
                            None if keyed_units => return Step::Under(&Shape::Null, key),
                            None => return Step::Done(self.fail(at, Flaw::Mismatch(shape))),
                        },
                        None => key = self.json.after(key + 1),
                    }
                }
                if self.json.len(at) == 1 && !flattened {
                    return Step::Done(self.fail(at + 1, Flaw::Unknown(shape)));
                }
                Flaw::NoVariant(shape)
            }
            (Some(tag), kind::OBJECT) => match self.json.member(at, tag) {
                None => Flaw::NoVariant(shape),
                Some(name) => match choices.find(self.json.bytes(name), aliases) {
                    Some(variant) if self.json.kind(name) == kind::STRING => {
                        let content =
                            variant.content.as_ref().expect("a tagged variant has content");
                        return Step::Beside(content, tag);
                    }
                    _ => return Step::Done(self.fail(name, Flaw::Tag(shape))),
                },
            },
            _ => Flaw::Mismatch(shape),
        };
        Step::Done(self.fail(at, flaw))
    }

    /// The rest of an object in which the key at `chosen` names a variant.
    pub(super) const fn keyed(
        &mut self,
        content: &'static Shape,
        chosen: usize,
        shape: &'static Shape,
        at: usize,
        siblings: Option<&Siblings>,
    ) -> bool {
        let (mut key, end) = (at + 1, self.json.after(at));
        let mut fits = self.value(content, chosen + 1, None);
        while key < end {
            let name = self.json.str(key);
            if key != chosen && !siblings_read(siblings, name, true) {
                if shape.reads(name, false) {
                    fits = self.fail(key, Flaw::SecondVariant(shape));
                } else if siblings.is_none() || !self.mode.unknown_keys {
                    fits = self.fail(key, Flaw::Unknown(shape));
                }
            }
            key = self.json.after(key + 1);
        }
        fits
    }
}
