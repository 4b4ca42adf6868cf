//! Equality of JSON values, and finding repeated keys and items in linear time.

use super::{Checker, Flaw};
use crate::json::{Json, Node, Number, kind};
use crate::text::{hash, mix, same_bytes};

/// Up to this many, comparing every pair is quicker than hashing.
const FEW: usize = 8;
/// Objects with more members are compared by hash, since matching their keys is quadratic.
const WIDE: usize = 256;

impl Checker<'_> {
    /// Whether the items of the array at `at`, or the keys of the object, all differ.
    pub(super) const fn distinct(&mut self, at: usize) -> bool {
        let (json, len, seed) = (self.json, self.json.len(at), self.scratch.seed);
        let slots = if len > FEW { (2 * len).next_power_of_two() } else { 0 };
        if slots > self.scratch.table.len() {
            self.starved = true;
            return false;
        }
        let mut slot = 0;
        while slot < slots {
            self.scratch.table[slot] = 0;
            slot += 1;
        }
        let value = (json.kind(at) == kind::OBJECT) as usize;
        let (mut next, end) = (at + 1, json.after(at));
        while next < end {
            let suspect = slots == 0 || {
                let print = fingerprint(json, next, seed) | 1;
                let mut slot = (print >> 1) as usize & (slots - 1);
                while self.scratch.table[slot] != 0 && self.scratch.table[slot] != print {
                    slot = (slot + 1) & (slots - 1);
                }
                std::mem::replace(&mut self.scratch.table[slot], print) == print
            };
            let mut earlier = at + 1;
            while suspect && earlier < next {
                if equal(json, earlier, json, next, seed) {
                    return self.fail(next, Flaw::Duplicate);
                }
                earlier = json.after(earlier + value);
            }
            next = json.after(next + value);
        }
        true
    }

    pub(super) const fn keys_are_distinct_throughout(&mut self, mut at: usize) -> bool {
        let (end, mut fits) = (self.json.after(at), true);
        while at < end {
            fits &=
                !matches!(self.json.nodes[at], Node::Object { len: 2.., .. }) || self.distinct(at);
            at += 1;
        }
        fits
    }
}

/// Whether the value at `at` is an item of the array `values`.
pub(super) const fn is_among(json: Json, at: usize, values: &Json) -> bool {
    let mut next = 1;
    while next < values.nodes.len() && !equal(json, at, *values, next, 0) {
        next = values.after(next);
    }
    next < values.nodes.len()
}

const fn equal(left: Json, l: usize, right: Json, r: usize, seed: u64) -> bool {
    if left.kind(l) != right.kind(r) || left.after(l) - l != right.after(r) - r {
        return false;
    }
    if let (Some(a), Some(b)) = (left.number(l), right.number(r)) {
        return a.compare(b).is_eq();
    }
    let (mut next, end) = (l + 1, left.after(l));
    match (left.nodes[l], right.nodes[r]) {
        (Node::Bool(a), Node::Bool(b)) => a == b,
        (Node::Array { .. }, _) => {
            while next < end && equal(left, next, right, r + next - l, seed) {
                next = left.after(next);
            }
            next == end
        }
        (Node::Object { len, .. }, _) if len as usize > WIDE => {
            fingerprint(left, l, seed) == fingerprint(right, r, seed)
        }
        (Node::Object { .. }, _) => {
            while next < end
                && let Some(twin) = right.member(r, left.str(next))
                && equal(left, next + 1, right, twin, seed)
            {
                next = left.after(next + 1);
            }
            next == end && left.len(l) == right.len(r)
        }
        _ => same_bytes(left.bytes(l), right.bytes(r)),
    }
}

/// A hash on which equal values agree, whatever the order of their keys.
const fn fingerprint(json: Json, at: usize, seed: u64) -> u64 {
    let start = mix(seed, json.kind(at) as u64);
    let (mut next, end, mut print) = (at + 1, json.after(at), start);
    match json.nodes[at] {
        Node::Null => start,
        Node::Bool(value) => mix(start, value as u64),
        Node::Unsigned(value) => mix(start, value),
        Node::Negative(value) => mix(!start, value as u64),
        Node::Float(value) => match Node::of(Number::cast(value as i128, value)) {
            Node::Float(_) => mix(mix(start, 1), value.to_bits()),
            whole => fingerprint(Json { nodes: &[whole] }, 0, seed),
        },
        Node::String(_) => hash(start, json.bytes(at)),
        Node::Array { .. } => {
            while next < end {
                (print, next) =
                    (mix(mix(print, 1), fingerprint(json, next, seed)), json.after(next));
            }
            print
        }
        Node::Object { .. } => {
            while next < end {
                print =
                    print.wrapping_add(hash(fingerprint(json, next + 1, seed), json.bytes(next)));
                next = json.after(next + 1);
            }
            mix(print, 1)
        }
    }
}
