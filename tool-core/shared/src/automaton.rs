//! Every state of a pattern's DFA, found by walking the lazy one breadth first.

use std::collections::HashMap;

use regex_automata::Anchored;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::DFA;
use regex_automata::nfa::thompson::{self, WhichCaptures};
use regex_automata::util::start;
use regex_syntax::hir::{Dot, Hir, Look, Repetition};

use crate::Error;
use crate::table::{DEAD, MATCH, START};

/// A bound on the NFA, which is where counted repetitions are unrolled.
const MAX_NFA_BYTES: usize = 4 << 20;
/// A bound on the time of the walk, in NFA states visited. A small table can still take quadratic
/// time, as that of `a{50000}` does.
const MAX_WORK: usize = 12_000_000;

pub(crate) struct Automaton {
    /// The column of each symbol.
    pub(crate) columns: [u8; 256],
    /// The number of columns, with the one for the end of the text.
    pub(crate) width: usize,
    pub(crate) rows: Vec<u16>,
}

/// Lets a match begin at any character. An unanchored DFA would let it begin at any byte, and
/// find `\B` inside a character.
pub(crate) fn unanchored(hir: Hir) -> Hir {
    if hir.properties().look_set_prefix().contains(Look::Start) {
        return hir;
    }
    let sub = Box::new(Hir::dot(Dot::AnyChar));
    Hir::concat(vec![Hir::repetition(Repetition { min: 0, max: None, greedy: false, sub }), hir])
}

impl Automaton {
    pub(crate) fn build(hir: &Hir, max_bytes: usize) -> Result<Self, Error> {
        let dfa = lazy_dfa(hir).ok_or(Error::TooLarge)?;
        Automaton::walk(&dfa, max_bytes).ok_or(Error::TooLarge)
    }

    /// `None` if the table or the work would be too large.
    fn walk(dfa: &DFA, max_bytes: usize) -> Option<Self> {
        let classes = dfa.byte_classes();
        let symbols = Vec::from_iter(classes.representatives(..).filter_map(|unit| unit.as_u8()));
        let width = symbols.len() + 1;

        let mut cache = dfa.create_cache();
        let empty_cache = cache.memory_usage();
        let anchored = start::Config::new().anchored(Anchored::Yes);
        let mut states = States::default();
        states.number(dfa.start_state(&mut cache, &anchored).ok()?)?;
        let mut rows = Vec::new();

        while let Some(&state) = states.found.get(rows.len() / width) {
            for &symbol in &symbols {
                let next = dfa.next_state(&mut cache, state, symbol).ok()?;
                rows.push(if next.is_match() {
                    MATCH
                } else if next.is_dead() {
                    DEAD
                } else {
                    states.number(next)?
                });
            }
            let end = dfa.next_eoi_state(&mut cache, state).ok()?;
            rows.push(if end.is_match() { MATCH } else { DEAD });

            // Besides its rows, the cache holds about a byte for each NFA state in each DFA state,
            // and each of those is visited once for every column.
            let cached_rows = states.found.len() * (size_of::<u32>() << classes.stride2());
            let nfa_states = cache.memory_usage().saturating_sub(empty_cache + cached_rows);
            if states.found.len() * width > max_bytes / 2 || nfa_states > MAX_WORK / width {
                return None;
            }
        }
        Some(Automaton {
            columns: std::array::from_fn(|byte| classes.get(byte as u8)),
            width,
            rows,
        })
    }
}

/// The states that the walk has reached.
#[derive(Default)]
struct States {
    found: Vec<LazyStateID>,
    numbers: HashMap<LazyStateID, u16>,
}

impl States {
    /// The state's number in the table, or `None` once the numbers have run out.
    fn number(&mut self, state: LazyStateID) -> Option<u16> {
        let unused = u16::try_from(self.found.len()).ok()?.checked_add(START)?;
        let number = self.numbers.entry(state).or_insert_with(|| {
            self.found.push(state);
            unused
        });
        Some(*number)
    }
}

fn lazy_dfa(hir: &Hir) -> Option<DFA> {
    let nfa_config = thompson::Config::new()
        .utf8(false)
        .which_captures(WhichCaptures::None)
        .nfa_size_limit(Some(MAX_NFA_BYTES));
    let nfa = thompson::Compiler::new().configure(nfa_config).build_from_hir(hir).ok()?;
    // Clearing the cache would renumber the states, so fail instead.
    let config = DFA::config().cache_capacity(1 << 28).minimum_cache_clear_count(Some(0));
    DFA::builder().configure(config).build_from_nfa(nfa).ok()
}
