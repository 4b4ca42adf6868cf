//! One byte for each group of characters that a pattern cannot tell apart.
//!
//! An automaton over UTF-8 needs 300 states for `\p{L}`, and as many again for every repetition.
//! Over these symbols it needs one.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use regex_syntax::hir::{Class, ClassBytes, ClassBytesRange, Hir, HirKind, Repetition};

/// ASCII stands for itself, which keeps `\b` and `(?m)` working. Groups take the other bytes.
const FIRST_GROUP: u32 = 0x80;
/// Grouping takes quadratic time in the number of distinct sets.
const MAX_SETS: usize = 512;

/// Half-open ranges of code points beyond ASCII.
type Set = Vec<(u32, u32)>;

pub(crate) enum Alphabet {
    Groups(Groups),
    /// The bytes of UTF-8, for a pattern with more groups than a byte can number.
    Bytes,
}

/// Runs of code points beyond ASCII, in order, and the symbol of each.
pub(crate) struct Groups {
    starts: Vec<u32>,
    symbols: Vec<u8>,
}

impl Alphabet {
    /// Chooses an alphabet for a pattern, and rewrites the pattern in it.
    pub(crate) fn shrink(hir: Hir) -> (Self, Hir) {
        let mut sets = BTreeSet::new();
        collect_sets(&hir, &mut sets);
        match Groups::new(&sets) {
            Some(groups) => {
                let hir = groups.rewrite(&hir);
                (Alphabet::Groups(groups), hir)
            }
            None => (Alphabet::Bytes, hir),
        }
    }
}

impl Groups {
    /// `None` if the sets make more groups than there are bytes for.
    fn new(sets: &BTreeSet<Set>) -> Option<Self> {
        if sets.len() > MAX_SETS {
            return None;
        }
        let mut starts = BTreeSet::from([FIRST_GROUP]);
        starts.extend(sets.iter().flatten().flat_map(|&(start, end)| [start, end]));
        let mut groups = Groups { starts: Vec::from_iter(starts), symbols: Vec::new() };

        // Runs that are in the same sets get the same symbol.
        let mut memberships = vec![Vec::new(); groups.starts.len()];
        for (index, set) in sets.iter().enumerate() {
            for run in set.iter().flat_map(|&(start, end)| groups.runs(start, end)) {
                memberships[run].push(index);
            }
        }
        let mut symbols = BTreeMap::new();
        for membership in memberships {
            let unused = FIRST_GROUP + symbols.len() as u32;
            let symbol = *symbols.entry(membership).or_insert(unused);
            groups.symbols.push(u8::try_from(symbol).ok()?);
        }
        Some(groups)
    }

    /// The runs that overlap `start..end`.
    pub(crate) fn runs(&self, start: u32, end: u32) -> Range<usize> {
        let first = self.starts.partition_point(|&run| run <= start).saturating_sub(1);
        first..self.starts.partition_point(|&run| run < end)
    }

    pub(crate) fn symbol(&self, code_point: u32) -> u8 {
        if code_point < FIRST_GROUP {
            return code_point as u8;
        }
        self.symbols[self.runs(code_point, code_point + 1).start]
    }

    // The parser's nesting limit bounds this recursion, and that of `collect_sets`.
    fn rewrite(&self, hir: &Hir) -> Hir {
        let rewrite_all = |subs: &[Hir]| subs.iter().map(|sub| self.rewrite(sub)).collect();
        match hir.kind() {
            HirKind::Literal(literal) => {
                let text = String::from_utf8_lossy(&literal.0);
                Hir::literal(Vec::from_iter(text.chars().map(|letter| self.symbol(letter.into()))))
            }
            HirKind::Class(Class::Unicode(class)) => {
                let mut symbols = BTreeSet::new();
                for range in class.iter() {
                    let start = u32::from(range.start());
                    let end = u32::from(range.end()) + 1;
                    symbols.extend((start..end.min(FIRST_GROUP)).map(|ascii| ascii as u8));
                    symbols.extend(&self.symbols[self.runs(start, end)]);
                }
                let ranges = symbols.into_iter().map(|symbol| ClassBytesRange::new(symbol, symbol));
                Hir::class(Class::Bytes(ClassBytes::new(ranges)))
            }
            HirKind::Repetition(Repetition { min, max, greedy, sub }) => {
                let sub = Box::new(self.rewrite(sub));
                Hir::repetition(Repetition { min: *min, max: *max, greedy: *greedy, sub })
            }
            HirKind::Capture(capture) => self.rewrite(&capture.sub),
            HirKind::Concat(subs) => Hir::concat(rewrite_all(subs)),
            HirKind::Alternation(subs) => Hir::alternation(rewrite_all(subs)),
            HirKind::Empty | HirKind::Look(_) | HirKind::Class(Class::Bytes(_)) => hir.clone(),
        }
    }
}

fn collect_sets(hir: &Hir, sets: &mut BTreeSet<Set>) {
    let beyond_ascii = |first: char, last: char| {
        (!last.is_ascii()).then(|| (u32::from(first).max(FIRST_GROUP), u32::from(last) + 1))
    };
    match hir.kind() {
        HirKind::Literal(literal) => {
            let text = String::from_utf8_lossy(&literal.0);
            sets.extend(text.chars().map(|letter| Set::from_iter(beyond_ascii(letter, letter))));
        }
        HirKind::Class(Class::Unicode(class)) => {
            let ranges = class.iter().filter_map(|range| beyond_ascii(range.start(), range.end()));
            sets.insert(ranges.collect());
        }
        kind => kind.subs().iter().for_each(|sub| collect_sets(sub, sets)),
    }
}
