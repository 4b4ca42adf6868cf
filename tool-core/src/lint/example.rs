//! Checks a tool's `#[tool(example = ...)]`s.

use tool_core_shared::limits::EXAMPLE_NODES;

use super::verdict::Verdict;
use crate::check::{Checker, Fault, FaultKind, Mode, Scratch};
use crate::json::{Json, Node, kind};
use crate::shape::{Hole, SchemaFn, Shape};

/// The most mistakes that are listed for one example.
const LISTED: usize = 6;

/// Most tools' examples have no more nodes than this. The compiler would take longer to clear a
/// table for the largest than to check these.
const FEW_NODES: usize = 64;

/// Every mistake in the examples, at the node of the first. `nodes` has one example after another,
/// from the one with `first_number`.
pub const fn check_examples(
    shape: &Shape,
    strict: bool,
    first_number: usize,
    mut nodes: &[Node],
) -> Option<Verdict> {
    let table: &mut [u64] = if nodes.len() <= FEW_NODES {
        &mut [0; 2 * FEW_NODES]
    } else {
        &mut [0; 2 * EXAMPLE_NODES.next_power_of_two()]
    };
    let mut verdict = None;
    let mut number = first_number;
    let mut earlier_nodes = 0;
    while let [Node::Object { size, .. }, ..] = *nodes {
        let (example, rest) = nodes.split_at(size as usize);
        let json = Json { nodes: example };
        let mut faults = [Fault::NONE; LISTED];
        let scratch = Scratch::unseeded(table);
        let mut checker = Checker::new(json, Mode::CONST_EXAMPLE, &mut faults, scratch);
        // A root that is no object has its own error.
        if !checker.check(shape) && shape.kinds() & kind::OBJECT != 0 {
            let listed = if checker.found < LISTED { checker.found } else { LISTED };
            let report = Report { number, json, earlier_nodes, strict };
            report.add_to(&mut verdict, faults.split_at(listed).0);
        }
        number += 1;
        earlier_nodes += size as usize;
        nodes = rest;
    }
    verdict
}

/// An example that does not fit.
struct Report<'a> {
    /// Its place among the tool's examples, from 1.
    number: usize,
    json: Json<'a>,
    earlier_nodes: usize,
    strict: bool,
}

impl Report<'_> {
    const fn add_to(&self, verdict: &mut Option<Verdict>, mut faults: &[Fault]) {
        let mut previous: Option<&Fault> = None;
        while let [fault, rest @ ..] = faults {
            let is_repeat = matches!(previous, Some(previous) if fault.repeats(previous));
            if !is_repeat && !self.is_reported_elsewhere(fault) {
                let line = Verdict::start_line(verdict, self.earlier_nodes + fault.at);
                fault.explain_example(self.number, self.json, line);
                if matches!(fault.kind, FaultKind::TooDeep) {
                    line.push(Hole::WAY_OUT);
                }
            }
            previous = Some(fault);
            faults = rest;
        }
    }

    const fn is_reported_elsewhere(&self, fault: &Fault) -> bool {
        match fault.kind {
            FaultKind::Broken(rule) => rule.is_empty(),
            FaultKind::Hole(_) => self.strict,
            _ => false,
        }
    }
}

/// The shape, or one that takes anything if schemars has refused the type.
pub const fn if_described<'a>(schema: Option<SchemaFn>, shape: &'a Shape<'a>) -> &'a Shape<'a> {
    if schema.is_some() { shape } else { &Shape::Any }
}

/// The schema function, or a stand-in for a program that will not compile anyway.
pub const fn or_nothing(schema: Option<SchemaFn>) -> SchemaFn {
    if let Some(schema) = schema { schema } else { |_| false.into() }
}
