//! Equality of JSON values, and finding repeated keys and items in linear time.

use super::{Checker, FaultKind, Lack};
use crate::json::{Json, Node, Number, kind};
use crate::text::{hash, mix, same_bytes};

/// Up to this many, comparing every pair is quicker than hashing.
const FEW: usize = 8;
/// Objects with more members are compared by hash, since matching their keys is quadratic.
const WIDE: usize = 256;

impl Checker<'_, '_> {
    /// Whether the items of the array at `at`, or the keys of the object, all differ.
    pub(super) const fn distinct(&mut self, at: usize) -> bool {
        let json = self.json;
        let seed = self.scratch.seed;
        let slots = if json.len(at) > FEW { (2 * json.len(at)).next_power_of_two() } else { 0 };
        if slots > self.scratch.table.len() {
            self.lacks = Some(Lack::Table);
            return false;
        }
        let table = self.scratch.table.split_at_mut(slots).0;
        let mut slot = 0;
        while slot < slots {
            table[slot] = 0;
            slot += 1;
        }
        let value_offset = (json.kind(at) == kind::OBJECT) as usize;
        let mut next = at + 1;
        while next < json.after(at) {
            let may_repeat = slots == 0 || !insert(table, fingerprint(json, next, seed));
            let mut earlier = at + 1;
            while may_repeat && earlier < next {
                if equal(json, earlier, json, next, seed) {
                    return self.fail(next, FaultKind::Duplicate { first: earlier });
                }
                earlier = json.after(earlier + value_offset);
            }
            next = json.after(next + value_offset);
        }
        true
    }

    pub(super) const fn keys_are_distinct_throughout(&mut self, mut at: usize) -> bool {
        let end = self.json.after(at);
        let mut fits = true;
        while at < end {
            fits &=
                !matches!(self.json.nodes[at], Node::Object { len: 2.., .. }) || self.distinct(at);
            at += 1;
        }
        fits
    }
}

/// Enters a hash in an open-addressed table, and says whether it is new.
const fn insert(table: &mut [u64], hash: u64) -> bool {
    let entry = hash | 1;
    let mask = table.len() - 1;
    let mut slot = (hash >> 1) as usize & mask;
    while table[slot] != 0 && table[slot] != entry {
        slot = (slot + 1) & mask;
    }
    std::mem::replace(&mut table[slot], entry) == 0
}

/// Whether the value at `at` is an item of the array `values`.
pub(super) const fn is_among(json: Json, at: usize, values: &Json) -> bool {
    let mut next = 1;
    while next < values.nodes.len() && !equal(json, at, *values, next, 0) {
        next = values.after(next);
    }
    next < values.nodes.len()
}

const fn equal(left: Json, left_at: usize, right: Json, right_at: usize, seed: u64) -> bool {
    if left.kind(left_at) != right.kind(right_at)
        || left.after(left_at) - left_at != right.after(right_at) - right_at
    {
        return false;
    }
    if let (Some(a), Some(b)) = (left.number(left_at), right.number(right_at)) {
        return a.compare(b).is_eq();
    }
    let mut next = left_at + 1;
    let end = left.after(left_at);
    match (left.nodes[left_at], right.nodes[right_at]) {
        (Node::Bool(a), Node::Bool(b)) => a == b,
        (Node::Array { .. }, _) => {
            while next < end && equal(left, next, right, right_at + next - left_at, seed) {
                next = left.after(next);
            }
            next == end
        }
        (Node::Object { len, .. }, _) if len as usize > WIDE => {
            fingerprint(left, left_at, seed) == fingerprint(right, right_at, seed)
        }
        (Node::Object { .. }, _) => {
            while next < end
                && let Some(twin) = right.member(right_at, left.str(next))
                && equal(left, next + 1, right, twin, seed)
            {
                next = left.after(next + 1);
            }
            next == end && left.len(left_at) == right.len(right_at)
        }
        _ => same_bytes(left.bytes(left_at), right.bytes(right_at)),
    }
}

/// A hash on which equal values agree, whatever the order of their keys.
const fn fingerprint(json: Json, at: usize, seed: u64) -> u64 {
    let start = mix(seed, json.kind(at) as u64);
    let mut sum = start;
    let mut next = at + 1;
    let end = json.after(at);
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
                sum = mix(mix(sum, 1), fingerprint(json, next, seed));
                next = json.after(next);
            }
            sum
        }
        Node::Object { .. } => {
            while next < end {
                sum = sum.wrapping_add(hash(fingerprint(json, next + 1, seed), json.bytes(next)));
                next = json.after(next + 1);
            }
            mix(sum, 1)
        }
    }
}
