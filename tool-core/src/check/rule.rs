use super::{Checker, Flaw};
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
        let kept = match (rule, json.number(at)) {
            (Rule::Range(min, max), Some(number)) => {
                !matches!(min, Some(min) if number.compare(*min).is_lt())
                    && !matches!(max, Some(max) if number.compare(*max).is_gt())
            }
            (Rule::Above(bound), Some(number)) => number.compare(*bound).is_gt(),
            (Rule::Below(bound), Some(number)) => number.compare(*bound).is_lt(),
            (Rule::MultipleOf(step), Some(number)) => number.is_multiple_of(*step),
            (Rule::Length { min, max, .. }, _) => {
                // A character is one to four bytes, which often settles it without counting.
                let bytes = json.bytes(at).len() as u64;
                (bytes > 0 && bytes.div_ceil(4) >= *min && bytes <= *max) || {
                    let length = length(json, at) as u64;
                    *min <= length && length <= *max
                }
            }
            (Rule::Pattern(pattern), _) => {
                tool_core_pattern::is_match(pattern.table, json.bytes(at))
            }
            (Rule::Format(format), _) => format.accepts(json.bytes(at)),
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
            (Rule::UnknownToSerde, _) | (_, None) => true,
        };
        kept || self.fail(at, Flaw::Broken(rule))
    }
}

/// The characters of a string, the items of an array or the members of an object.
pub(super) const fn length(json: Json, at: usize) -> usize {
    if json.kind(at) != kind::STRING {
        return json.len(at);
    }
    let (mut bytes, mut count) = (json.bytes(at), 0);
    while let [byte, rest @ ..] = bytes {
        (count, bytes) = (count + (*byte & 0xc0 != 0x80) as usize, rest);
    }
    count
}
