//! What `tools![...]` runs in the compiler.

use super::Tools;
use super::rules::{ALL_DEFERRED, Breach, Tally, clash, how_to_waive};
use crate::definition::{Facts, ToolDefinition, about, builtin};
use crate::lint::verdict::Verdict;
use crate::text::{Text, hash};

/// Waives the rule that some tool is loaded, for an array that is only spread into others.
pub const PARTIAL: u8 = 1 << 7;

/// One entry as it is written, with its text.
#[expect(clippy::large_enum_variant, reason = "a const cannot box")]
#[doc(hidden)]
pub enum Part {
    One(&'static str, ToolDefinition),
    Spread(&'static str, Tools),
}

impl Part {
    const fn len(&self) -> usize {
        if let Part::Spread(_, tools) = self { tools.len() } else { 1 }
    }
}

#[doc(hidden)]
pub const fn count(mut parts: &[Part]) -> usize {
    let mut count = 0;
    while let [part, rest @ ..] = parts {
        (count, parts) = (count + part.len(), rest);
    }
    count
}

#[doc(hidden)]
pub const fn flatten<const N: usize>(mut parts: &[Part]) -> [ToolDefinition; N] {
    let (mut entries, mut next) = ([builtin::BASH_20250124; N], 0);
    while let [part, rest @ ..] = parts {
        let mut index = 0;
        while index < part.len() {
            entries[next] = match part {
                Part::One(_, definition) => *definition,
                Part::Spread(_, tools) => tools.get(index),
            };
            (index, next) = (index + 1, next + 1);
        }
        parts = rest;
    }
    entries
}

/// A limit that a spread array is over was waived there, and stays waived.
pub const fn waivers(mut parts: &[Part], mut waived: u8) -> u8 {
    while let [part, rest @ ..] = parts {
        if let Part::Spread(_, tools) = part {
            waived |= tools.waived & !PARTIAL;
        }
        parts = rest;
    }
    waived
}

/// Every problem of the array, at the part that has the first.
pub const fn check<const N: usize>(
    parts: &[Part],
    entries: &[ToolDefinition; N],
    waived: u8,
) -> Option<Verdict> {
    let (mut all, mut labels, mut owners) = ([Facts::NONE; N], [""; N], [0; N]);
    let (mut index, mut owner, mut end) = (0, 0, 0);
    while index < N {
        while index == end {
            (end, owner) = (end + parts[owner].len(), owner + 1);
        }
        let (Part::One(label, _) | Part::Spread(label, _)) = parts[owner - 1];
        (all[index], labels[index], owners[index]) = (entries[index].facts(), label, owner - 1);
        index += 1;
    }
    let (mut table, mut tally) = ([[0; 2]; N], Tally::new(waived));
    let mut verdict = Verdict { before: 0, message: Text::new() };
    index = 0;
    while index < N {
        let (facts, breach) = (&all[index], tally.add(&all[index]));
        let owner = owners[index];
        if let (Some(problem), _) | (_, Some(problem)) = (entries[index].problem(), facts.problem())
        {
            line(&mut verdict, owner, facts).push(problem.as_str());
        }
        if is_repeat(table.as_flattened_mut(), &all, index) {
            Breach::Duplicate.explain(&all, &labels, index, line(&mut verdict, owner, facts));
        } else if let Some(breach) = breach {
            breach.explain(&all, &labels, index, line(&mut verdict, owner, facts));
        }
        index += 1;
    }
    if verdict.message.is_empty() && tally.all_are_deferred() && waived & PARTIAL == 0 {
        verdict.message.all(&[ALL_DEFERRED, "; if this array is only spread into another, "]);
        how_to_waive(verdict.message.push("write "), "all_deferred");
    }
    if verdict.message.is_empty() { None } else { Some(verdict) }
}

const fn line<'a>(verdict: &'a mut Verdict, part: usize, facts: &Facts) -> &'a mut Text {
    if verdict.message.is_empty() {
        verdict.before = part;
    } else {
        verdict.message.push("\n");
    }
    about(&mut verdict.message, facts.name)
}

/// Enters `all[index]` in an open-addressed table. Comparing pairs is too slow for the compiler.
const fn is_repeat(table: &mut [usize], all: &[Facts], index: usize) -> bool {
    let mut slot = (hash(0, all[index].name.as_bytes()) % table.len() as u64) as usize;
    while table[slot] != 0 {
        if clash(&all[table[slot] - 1], &all[index]) {
            return true;
        }
        slot = (slot + 1) % table.len();
    }
    table[slot] = index + 1;
    false
}
