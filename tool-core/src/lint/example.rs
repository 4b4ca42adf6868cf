//! Checks one `#[tool(example = ...)]`.

use super::verdict::Verdict;
use crate::check::{Checker, Fault, Flaw, Mode, Scratch};
use crate::json::{Json, Node, kind};
use crate::shape::{Hole, SchemaFn, Shape};
use crate::text::Text;

/// The most mistakes that one message lists.
const LISTED: usize = 6;

/// `tape` has nine bytes for each of the `NODES` nodes, and `strings` has their text. Literals
/// cost the compiler far less than an expression for each node.
pub const fn example<const NODES: usize, const SLOTS: usize>(
    shape: &'static Shape,
    strict: bool,
    number: usize,
    tape: &[u8],
    strings: &[&str],
    last_place: usize,
) -> Option<Verdict> {
    let nodes = decode::<NODES>(tape, strings);
    let json = Json { nodes: &nodes };
    let (mut faults, mut table) = ([Fault::NONE; LISTED], [0; SLOTS]);
    let scratch = Scratch::trusting(&mut table);
    let mut checker = Checker::new(json, Mode::EXAMPLE.compiling(), &mut faults, scratch);
    // A root that is no object has its own error.
    if checker.check(shape) || shape.kinds() & kind::OBJECT == 0 {
        return None;
    }
    let found = checker.found;
    let (mut verdict, mut index) = (Verdict { before: 0, message: Text::new() }, 0);
    while index < found && index < LISTED {
        let fault = &faults[index];
        let repeated = index > 0
            && faults[index - 1].at == fault.at
            && fault.flaw.repeats(&faults[index - 1].flaw);
        let reported_elsewhere = match fault.flaw {
            Flaw::Broken(rule) => rule.is_empty(),
            Flaw::Hole(_) => strict,
            _ => false,
        };
        if !repeated && !reported_elsewhere {
            if verdict.message.is_empty() {
                // An example that is text has one place for all its nodes.
                verdict.before = if fault.at < last_place { fault.at } else { last_place };
            } else {
                verdict.message.push("\n");
            }
            describe(number, fault, json, &mut verdict.message);
            if matches!(fault.flaw, Flaw::TooDeep) {
                verdict.message.push(Hole::WAY_OUT);
            }
        }
        index += 1;
    }
    if verdict.message.is_empty() { None } else { Some(verdict) }
}

/// The shape, or one that takes anything if schemars has refused the type.
pub const fn if_described(schema: Option<SchemaFn>, shape: &'static Shape) -> &'static Shape {
    if schema.is_some() { shape } else { &Shape::Any }
}

/// The schema function, or a stand-in for a program that will not compile anyway.
pub const fn or_nothing(schema: Option<SchemaFn>) -> SchemaFn {
    if let Some(schema) = schema { schema } else { |_| false.into() }
}

pub(crate) const fn describe(number: usize, fault: &Fault, json: Json, out: &mut Text) {
    out.push("example ").count(number);
    if fault.at > 0 {
        fault.path(json, out.push(", at `"));
        out.push("`");
    }
    fault.explain(json, out.push(": "));
}

/// Reads what `tool_core_derive` writes in `Example::node`.
const fn decode<'a, const NODES: usize>(
    mut tape: &[u8],
    mut strings: &[&'a str],
) -> [Node<'a>; NODES] {
    let (mut nodes, mut index) = ([Node::Null; NODES], 0);
    while let [tag, _, _, _, _, _, _, _, _, rest @ ..] = tape {
        nodes[index] = match (tag, strings) {
            (b's', [string, others @ ..]) => {
                strings = others;
                Node::String(string)
            }
            _ => other_node(tape),
        };
        (tape, index) = (rest, index + 1);
    }
    nodes
}

const fn other_node(tape: &[u8]) -> Node<'static> {
    let &[tag, a, b, c, d, e, f, g, h, ..] = tape else { return Node::Null };
    let word = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
    match tag {
        b'b' => Node::Bool(word != 0),
        b'u' => Node::Unsigned(word),
        b'i' => Node::Negative(word as i64),
        b'f' => Node::Float(f64::from_bits(word)),
        b'[' => Node::Array { len: word as u32, size: (word >> 32) as u32 },
        b'{' => Node::Object { len: word as u32, size: (word >> 32) as u32 },
        _ => Node::Null,
    }
}
