use super::{Checker, Flaw, scalar};
use crate::json::{Json, kind};
use crate::shape::Rule;

impl Checker<'_> {
    pub(super) const fn rules(&mut self, mut rules: &'static [Rule], at: usize) -> bool {
        let (kind, mut fits) = (self.json.kind(at), true);
        while let [rule, rest @ ..] = rules {
            fits &= rule.kinds() & kind == 0 || self.rule(rule, at);
            rules = rest;
        }
        fits
    }

    #[inline]
    const fn rule(&mut self, rule: &'static Rule, at: usize) -> bool {
        let (json, end) = (self.json, self.json.after(at));
        let kept = match (rule, json.len(at) as u64) {
            (Rule::Length { min, max, .. }, len) if json.kind(at) >= kind::ARRAY => {
                *min <= len && len <= *max
            }
            (Rule::Not(shape), _) => !self.holds(shape, at),
            (Rule::Unique, _) => return self.distinct(at),
            (Rule::Contains { shape, min, max }, _) => {
                let (mut item, mut count) = (at + 1, 0);
                while item < end {
                    (count, item) = (count + self.holds(shape, item) as u64, json.after(item));
                }
                *min <= count && count <= *max
            }
            (Rule::Items(rules), _) => {
                let (mut item, mut fits) = (at + 1, true);
                while item < end {
                    (fits, item) = (fits & self.rules(rules, item), json.after(item));
                }
                return fits;
            }
            (Rule::Keys(shape), _) => {
                let (mut key, mut fits) = (at + 1, true);
                while key < end {
                    (fits, key) = (fits & self.value(shape, key, None), json.after(key + 1));
                }
                return fits;
            }
            _ => scalar::keeps(rule, &json.nodes[at]),
        };
        kept || self.fail(at, Flaw::Broken(rule))
    }
}

/// The characters of a string, the items of an array or the members of an object.
pub(super) const fn length(json: Json, at: usize) -> usize {
    if json.kind(at) == kind::STRING { scalar::characters(json.bytes(at)) } else { json.len(at) }
}
