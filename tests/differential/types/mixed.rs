//! Attributes in combination.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Closed, Defaults, Foreign, Percent, Point, Speed};

implement!(From<Speed> for Delay {
    fn from(_: Speed) -> Self {
        Self
    }
});

types! {
    #[serde(tag = "kind")]
    pub struct TaggedStruct { a: u8 }

    #[serde(deny_unknown_fields)]
    pub struct ClosedFlat { name: bool, #[serde(flatten)] point: Point }

    pub struct FlatClosed { b: bool, #[serde(flatten)] closed: Closed }

    pub struct FlatValue { name: bool, #[serde(flatten)] rest: Value }

    pub struct Wrapped(Box<Point>);

    pub struct FlatGeneric<T> { name: bool, #[serde(flatten)] inner: T }

    pub struct FlatMaybeHole { name: bool, #[serde(flatten)] inner: Option<Foreign> }

    #[serde(tag = "t", content = "c", deny_unknown_fields)]
    pub enum ClosedAdjacent { Unit, Empty {}, Struct { a: u8 } }

    #[serde(tag = "type")]
    pub enum Holding {
        Map(BTreeMap<String, u8>),
        Keyed(Keyed),
        Closed(Closed),
        Speed(Speed),
        Defaults(Defaults),
        Open { a: bool, #[serde(flatten)] rest: BTreeMap<String, String> },
    }

    pub enum Keyed { Path(String), Inline { text: String } }

    pub enum Empties { Tuple(), Array([u8; 0]), Unit(()) }

    pub enum Described { #[schemars(with = "Percent")] Share(u64), Other(bool) }

    #[serde(from = "Speed")]
    pub struct Delay;

    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    pub struct Key(#[schemars(pattern("^[a-z]+$"))] String);

    #[serde(transparent)]
    pub struct Short(#[schemars(length(max = 3))] Vec<Percent>);

    #[serde(transparent)]
    #[schemars(with = "Option<Percent>")]
    pub struct Share(Option<u64>);

    pub struct Shares { short: Option<Short>, share: Share, #[schemars(inner(range(min = 9)))] all: Short }

    pub struct Chain(#[schemars(length(max = 2))] Vec<Chain>);

    pub struct Chains { #[schemars(length(min = 1))] first: Chain, second: Option<Chain> }

    #[serde(untagged)]
    pub enum Loose { Hole(Foreign), Point(Point), Holes(Vec<Foreign>), Defaults { c: Defaults } }

    #[serde(tag = "type")]
    pub enum Linked { Again(Box<Link>), End }
}

never_generic! {
    // Two generic types that hold each other would make a cycle of consts.
    pub struct Link { next: Linked, defaults: Option<Defaults> }
}
