//! Runs the checker at run time, where memory can be had when it asks.

use std::hash::{BuildHasher, RandomState};

use super::{Checker, Doubt, Fault, Flaw, Mode, Scratch};
use crate::json::Json;
use crate::shape::Shape;

/// What a check found, each list in the order of the input.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) faults: Vec<Fault>,
    /// The values of another JSON type than their shape, which a `deserialize_with` may take.
    pub(crate) left_to_serde: Vec<(usize, &'static Shape)>,
    pub(crate) doubts: Vec<(usize, Doubt)>,
}

/// The quick verdict, which allocates nothing. Where it is `false`, [`faults`] may yet find none.
pub(crate) fn fits(shape: &'static Shape, json: Json, mode: Mode) -> bool {
    let mut checker = Checker::new(json, mode, &mut [], Scratch::trusting(&mut []));
    checker.check(shape) && !checker.starved && checker.left_to_serde == 0
}

/// `None` if the value fits and nothing is left to look at.
pub(crate) fn faults(shape: &'static Shape, json: Json, mode: Mode) -> Option<Findings> {
    let mut starved = false;
    let mut faults = vec![Fault::NONE; 16];
    let fits = loop {
        let (mut table, mut memo) = (Vec::new(), Vec::new());
        if starved {
            let longest = (0..json.nodes.len()).map(|at| json.len(at)).max().unwrap_or(0);
            table = vec![0; (2 * longest).next_power_of_two()];
            memo = vec![0; 2 * json.nodes.len() + 256];
        }
        // Random, so that no input can be made to collide.
        let seed = RandomState::new().hash_one(0);
        let scratch = Scratch { table: &mut table, memo: &mut memo, seed };
        let mut checker = Checker::new(json, mode, &mut faults, scratch);
        let fits = checker.check(shape);
        if fits && !checker.starved && checker.is_too_slow_for_serde(shape) {
            let faults = vec![Fault { at: 0, flaw: Flaw::TooDeep }];
            return Some(Findings { faults, ..Findings::default() });
        }
        let (found, room) = (checker.found, checker.faults.len());
        if checker.starved {
            starved = true;
            continue;
        }
        faults.resize(found, Fault::NONE);
        if found <= room {
            break fits;
        }
    };
    // Parts that share an object each report its unknown keys.
    faults.sort_by_key(|fault| fault.at);
    faults.dedup_by(|a, b| a.at == b.at && a.flaw.repeats(&b.flaw));
    let (mut left_to_serde, mut doubts) = (Vec::new(), Vec::new());
    faults.retain(|fault| match fault.flaw {
        Flaw::LeftToSerde(shape) => {
            left_to_serde.push((fault.at, shape));
            false
        }
        Flaw::Doubt(doubt) => {
            doubts.push((fault.at, doubt));
            false
        }
        _ => true,
    });
    if !fits && faults.is_empty() {
        faults.push(Fault { at: 0, flaw: Flaw::Mismatch(shape) });
    }
    (faults.len() + left_to_serde.len() + doubts.len() > 0).then_some(Findings {
        faults,
        left_to_serde,
        doubts,
    })
}
