//! What `tools![...]` runs in the compiler.

use tool_core_shared::Waiver;

use super::{ToolDefinition, Tools};
use crate::lint::verdict::Verdict;
use crate::protocol::anthropic::builtin;
use crate::protocol::anthropic::facts::Facts;
use crate::protocol::anthropic::limits::explain_waiver;
use crate::protocol::anthropic::tally::{ALL_DEFERRED, ArrayError, Tally};
use crate::spec::start_message;
use crate::text::{Text, hash};

/// Waives the rule that some tool is loaded, for an array that is only spread into others.
pub(super) const PARTIAL: u8 = Waiver::AllDeferred.bit();

/// One entry as it is written, with its text.
#[doc(hidden)]
pub enum Part {
    One(&'static str, ToolDefinition),
    Spread(&'static str, Tools),
    /// A spread whose tools are all deferred.
    Deferred(&'static str, Tools),
}

impl Part {
    pub(crate) const fn len(&self) -> usize {
        if let Part::Spread(_, tools) | Part::Deferred(_, tools) = self { tools.len() } else { 1 }
    }
}

#[doc(hidden)]
pub const fn count(mut parts: &[Part]) -> usize {
    let mut count = 0;
    while let [part, rest @ ..] = parts {
        count += part.len();
        parts = rest;
    }
    count
}

#[doc(hidden)]
pub const fn flatten<const N: usize>(mut parts: &[Part]) -> [ToolDefinition; N] {
    const UNFILLED: ToolDefinition = builtin::BASH_20250124.definition();
    let mut entries = [UNFILLED; N];
    let mut filled = 0;
    while let [part, rest @ ..] = parts {
        match part {
            Part::One(_, definition) => entries[filled] = *definition,
            Part::Spread(_, tools) | Part::Deferred(_, tools) => {
                let mut index = 0;
                while index < tools.len() {
                    let entry = tools.get(index);
                    let is_deferred = matches!(part, Part::Deferred(..));
                    entries[filled + index] = if is_deferred { entry.deferred() } else { entry };
                    index += 1;
                }
            }
        }
        filled += part.len();
        parts = rest;
    }
    entries
}

/// A limit that a spread array is over was waived there, and stays waived.
pub const fn waivers(mut parts: &[Part], mut waived: u8) -> u8 {
    while let [part, rest @ ..] = parts {
        if let Part::Spread(_, tools) | Part::Deferred(_, tools) = part {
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
    let mut facts = [Facts::named(""); N];
    let mut slots = [[None; 2]; N];
    let mut tally = Tally::new(waived);
    let mut errors = [None; N];
    let mut is_right = true;
    let mut index = 0;
    while index < N {
        facts[index] = entries[index].facts();
        if let Err(error) = tally.add(&facts[index]) {
            errors[index] = Some(error);
        }
        if let Some(earlier) = insert_name(slots.as_flattened_mut(), &facts, index) {
            errors[index] = Some(ArrayError::SameName { earlier });
        }
        is_right &= errors[index].is_none() && check_entry(&entries[index], &facts[index]).is_ok();
        index += 1;
    }
    if !is_right {
        return explain(parts, entries, &facts, &errors);
    }
    if tally.all_are_deferred() && waived & PARTIAL == 0 {
        let mut message =
            Text::of(&[ALL_DEFERRED, "; if this array is only spread into another, "]);
        explain_waiver(Waiver::AllDeferred, message.push("write "));
        return Some(Verdict { before: 0, message });
    }
    None
}

const fn check_entry(entry: &ToolDefinition, facts: &Facts) -> Result<(), Text> {
    match entry.check_options() {
        Ok(()) => facts.check(),
        error => error,
    }
}

/// Enters `facts[index]` in an open-addressed table, or finds an earlier entry that it clashes
/// with. Comparing pairs is too slow for the compiler.
const fn insert_name(slots: &mut [Option<usize>], facts: &[Facts], index: usize) -> Option<usize> {
    let mut slot = (hash(0, facts[index].name.as_bytes()) % slots.len() as u64) as usize;
    while let Some(earlier) = slots[slot] {
        if facts[earlier].clashes_with(&facts[index]) {
            return Some(earlier);
        }
        slot = (slot + 1) % slots.len();
    }
    slots[slot] = Some(index);
    None
}

/// Words the problems, which only an array that has some pays for.
const fn explain<const N: usize>(
    parts: &[Part],
    entries: &[ToolDefinition; N],
    facts: &[Facts; N],
    errors: &[Option<ArrayError>; N],
) -> Option<Verdict> {
    let owners = owners::<N>(parts);
    let mut labels = [""; N];
    let mut index = 0;
    while index < N {
        let (Part::One(label, _) | Part::Spread(label, _) | Part::Deferred(label, _)) =
            parts[owners[index]];
        labels[index] = label;
        index += 1;
    }
    let mut verdict = None;
    index = 0;
    while index < N {
        let name = facts[index].name;
        if let Err(cause) = check_entry(&entries[index], &facts[index]) {
            start_line(&mut verdict, owners[index], name).push(cause.as_str());
        }
        if let Some(error) = errors[index] {
            error.explain(facts, &labels, index, start_line(&mut verdict, owners[index], name));
        }
        index += 1;
    }
    verdict
}

/// For each entry, the index of the part that it comes from.
const fn owners<const N: usize>(parts: &[Part]) -> [usize; N] {
    let mut owners = [0; N];
    let mut index = 0;
    let mut owner = 0;
    while owner < parts.len() {
        let end = index + parts[owner].len();
        while index < end {
            owners[index] = owner;
            index += 1;
        }
        owner += 1;
    }
    owners
}

const fn start_line<'a>(verdict: &'a mut Option<Verdict>, part: usize, name: &str) -> &'a mut Text {
    start_message(Verdict::start_line(verdict, part), name)
}
