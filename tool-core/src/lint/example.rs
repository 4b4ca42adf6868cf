//! Checks a tool's `#[tool(example = ...)]`s.

use tool_core_shared::limits::EXAMPLE_NODES;
use tool_core_shared::tape;

use super::verdict::Verdict;
use crate::check::{Checker, Fault, FaultKind, Mode, Scratch};
use crate::json::{Json, Node, kind};
use crate::shape::{Hole, SchemaFn, Shape};

/// The most mistakes that are listed for one example.
const LISTED: usize = 6;

/// Room for most tools' examples. The compiler would take longer to clear room for the largest
/// than to check these.
const FEW_NODES: usize = 64;

/// The examples of one tool that are still to be read.
struct Tape<'a> {
    entries: &'a [u8],
    strings: &'a [&'a str],
    constants: &'a [Node<'a>],
}

/// What the tape says of an example as a whole.
struct Header {
    /// Its place among the tool's examples, from 1.
    number: usize,
    /// How many tokens it can be blamed at: one for each node, or one for all if it is text.
    tokens: usize,
    nodes: usize,
}

/// Every mistake in the examples, at the token of the first. See [`tape`] for the arguments.
pub const fn check_examples(
    shape: &Shape,
    strict: bool,
    entries: &[u8],
    strings: &[&str],
    constants: &[Node],
) -> Option<Verdict> {
    let is_small = entries.len() <= FEW_NODES * tape::ENTRY_BYTES;
    let nodes: &mut [Node] =
        if is_small { &mut [Node::Null; FEW_NODES] } else { &mut [Node::Null; EXAMPLE_NODES] };
    let table: &mut [u64] = if is_small {
        &mut [0; 2 * FEW_NODES]
    } else {
        &mut [0; 2 * EXAMPLE_NODES.next_power_of_two()]
    };
    let mut tape = Tape { entries, strings, constants };
    let mut verdict = None;
    let mut earlier_tokens = 0;
    while let Some(header) = tape.read_example(nodes) {
        let json = Json { nodes: nodes.split_at(header.nodes).0 };
        let mut faults = [Fault::NONE; LISTED];
        let scratch = Scratch::unseeded(table);
        let mut checker = Checker::new(json, Mode::CONST_EXAMPLE, &mut faults, scratch);
        // A root that is no object has its own error.
        if !checker.check(shape) && shape.kinds() & kind::OBJECT != 0 {
            let listed = if checker.found < LISTED { checker.found } else { LISTED };
            let report = Report { header: &header, json, earlier_tokens, strict };
            report.add_to(&mut verdict, faults.split_at(listed).0);
        }
        earlier_tokens += header.tokens;
    }
    verdict
}

/// An example that does not fit.
struct Report<'a> {
    header: &'a Header,
    json: Json<'a>,
    earlier_tokens: usize,
    strict: bool,
}

impl Report<'_> {
    const fn add_to(&self, verdict: &mut Option<Verdict>, mut faults: &[Fault]) {
        let mut previous: Option<&Fault> = None;
        while let [fault, rest @ ..] = faults {
            let is_repeat = matches!(previous, Some(previous) if fault.repeats(previous));
            if !is_repeat && !self.is_reported_elsewhere(fault) {
                let token = if fault.at < self.header.tokens { fault.at } else { 0 };
                let line = Verdict::start_line(verdict, self.earlier_tokens + token);
                fault.explain_example(self.header.number, self.json, line);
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

impl<'a> Tape<'a> {
    /// Writes the next example at the start of `nodes`.
    const fn read_example(&mut self, nodes: &mut [Node<'a>]) -> Option<Header> {
        let [tape::EXAMPLE, _, _, _, _, _, _, _, _, body @ ..] = self.entries else { return None };
        let word = word(self.entries);
        let mut entries = body;
        let mut strings = self.strings;
        let mut count = 0;
        while let [tag, _, _, _, _, _, _, _, _, rest @ ..] = entries {
            nodes[count] = match (*tag, strings) {
                (tape::STRING, [string, others @ ..]) => {
                    strings = others;
                    Node::String(string)
                }
                (tape::EXAMPLE, _) => break,
                (tape::CONSTANT, _) => self.next_constant(),
                _ => node(entries),
            };
            entries = rest;
            count += 1;
        }
        self.entries = entries;
        self.strings = strings;
        Some(Header { number: word as u32 as usize, tokens: (word >> 32) as usize, nodes: count })
    }

    const fn next_constant(&mut self) -> Node<'a> {
        let [constant, rest @ ..] = self.constants else { return Node::Null };
        self.constants = rest;
        *constant
    }
}

/// The node of the first entry, if that is not a string.
const fn node(entries: &[u8]) -> Node<'static> {
    let word = word(entries);
    match entries[0] {
        tape::BOOL => Node::Bool(word != 0),
        tape::UNSIGNED => Node::Unsigned(word),
        tape::NEGATIVE => Node::Negative(word as i64),
        tape::FLOAT => Node::Float(f64::from_bits(word)),
        tape::ARRAY => Node::Array { len: word as u32, size: (word >> 32) as u32 },
        tape::OBJECT => Node::Object { len: word as u32, size: (word >> 32) as u32 },
        _ => Node::Null,
    }
}

/// The word of the first entry.
const fn word(entries: &[u8]) -> u64 {
    let &[_, a, b, c, d, e, f, g, h, ..] = entries else { return 0 };
    u64::from_le_bytes([a, b, c, d, e, f, g, h])
}
