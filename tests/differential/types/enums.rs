use std::collections::BTreeMap;

use super::{Marker, Point};

types! {
    #[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[serde(rename_all = "lowercase")]
    pub enum Color { Red, Green, #[serde(skip)] Hidden }

    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    pub enum Level {
        /// Little
        #[serde(rename = "a")]
        Low,
        #[serde(rename = "b")]
        Middle,
        /// Much
        High,
    }

    #[serde(rename_all = "snake_case", rename_all_fields = "camelCase")]
    pub enum External {
        Unit,
        /// Documented
        OtherUnit,
        Newtype(Option<u8>),
        Tuple(u8, bool),
        Struct { first_name: String, last_name: Option<String> },
    }

    #[serde(tag = "action", rename_all = "snake_case")]
    pub enum Internal {
        /// Lists
        List,
        Mark(Marker),
        Move(Point),
        Read { path: String, #[schemars(range(min = 1))] lines: Option<u8> },
        Write { path: String, lines: Vec<String> },
    }

    #[serde(tag = "type", deny_unknown_fields)]
    pub enum ClosedInternal { One { a: u8 }, Two { a: Option<bool>, b: u8 } }

    #[serde(tag = "t", content = "c")]
    pub enum Adjacent { Unit, Newtype(Option<u8>), Tuple(u8, bool), Struct { a: Color } }

    #[derive(Default)]
    #[serde(untagged)]
    pub enum Scalars { Flag(bool), #[default] Nothing, Color(Color), Many(Vec<String>), Ratio(f64) }

    #[serde(untagged)]
    pub enum Untagged { Both { a: u8, b: u8 }, Name { name: String }, One { a: u8 }, Pair(u8, u8) }

    #[serde(untagged)]
    pub enum Overlapping { Small(#[schemars(range(max = 9))] u8), Large(u16), Text(String) }

    #[serde(untagged)]
    pub enum Parsed { Ip(std::net::IpAddr), Letter(char), Name(String), Two([u8; 2]), Many(Vec<u8>) }

    #[serde(tag = "type")]
    pub enum PartlyTagged { One { a: u8 }, Two, #[serde(untagged)] Text(String) }

    pub enum PartlyUntagged { Auto, Fixed(u8), #[serde(untagged)] Flag(bool) }

    pub enum Either<L, R> { Left(L), Right(R) }

    #[serde(tag = "op")]
    pub enum Expression {
        Value { value: i8 },
        Not { of: Box<Expression> },
        All { of: Vec<Expression> },
    }

    #[serde(untagged)]
    pub enum Nested { Leaf(bool), List(Vec<Nested>), Map(BTreeMap<String, Nested>) }
}
