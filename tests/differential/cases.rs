//! The types under test, each put into tools in several ways.

#![allow(dead_code, reason = "the values are parsed and never read")]

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZero;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Deserialize;
use serde_json::Value;
use tool_core::Tool;

use crate::compare::Difference::*;
use crate::compare::{Case, Subject};
use crate::types::*;

// Has no `ToolType`, whatever it holds.
#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
struct Hole<T>(T);

macro_rules! subject {
    ($($option:ident)? { $($fields:tt)* }) => {{
        /// A subject
        #[derive(Deserialize, JsonSchema, Tool)]
        #[tool(no_repair, allow(undocumented, untyped), $($option, check_at_runtime)?)]
        struct Input { $($fields)* }
        Subject::of::<Input>()
    }};
}

macro_rules! case {
    (root $type:ty $(: $($difference:ident),*)?) => {
        Case {
            root: Some(subject!({ #[serde(flatten)] value: $type })),
            ..case!($type $(: $($difference),*)?)
        }
    };
    ($type:ty $(: $($difference:ident),*)?) => {{
        #[derive(Deserialize)]
        struct Bare { value: $type }
        let settings = SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true);
        Case {
            name: stringify!($type),
            differences: &[$($($difference),*)?],
            source: settings.into_generator().into_root_schema_for::<$type>().to_value(),
            serde: |text| serde_json::from_str::<Bare>(text).is_ok(),
            plain: subject!({ value: $type }),
            paired: subject!({ value: $type, beside: Option<Hole<bool>> }),
            hidden: subject!({ value: Hole<$type> }),
            strict: subject!(strict { value: $type }),
            root: None,
        }
    }};
}

pub fn all() -> Vec<Case> {
    vec![
        case!(bool),
        case!(u8),
        case!(i16),
        case!(u32),
        case!(i32),
        case!(u64),
        case!(i64),
        case!(usize),
        case!(NonZero<u16>),
        case!(NonZero<i8>),
        case!(f32),
        case!(f64),
        case!(char),
        case!(String),
        case!(()),
        case!(std::path::PathBuf),
        case!(IpAddr),
        case!((Ipv4Addr, Ipv6Addr)),
        case!(SocketAddr: Unstated),
        case!(Vec<Option<u8>>),
        case!(VecDeque<Vec<bool>>),
        case!([i8; 3]),
        case!((u8, String, Option<bool>)),
        case!(BTreeSet<u16>),
        case!(HashSet<(bool, Color)>),
        case!(HashMap<String, Vec<u8>>),
        case!(BTreeMap<u8, bool>: Unstated),
        case!(BTreeMap<i32, Point>: Unstated),
        case!(BTreeMap<Color, Option<u8>>),
        case!(BTreeMap<Color, Defaults>),
        case!(BTreeMap<Level, u8>),
        case!(std::sync::Arc<[Box<str>]>),
        case!(std::time::Duration),
        case!(std::ops::Range<u8>),
        case!(std::ops::Bound<i8>),
        case!(Result<Point, String>),
        case!(std::ffi::CString),
        case!(Vec<Value>),
        case!(serde_json::Map<String, Value>),
        case!(serde_json::Number),
        case!(uuid::Uuid),
        case!(url::Url),
        case!(indexmap::IndexMap<String, indexmap::IndexSet<u8>>),
        case!((chrono::NaiveDate, chrono::Weekday)),
        case!((chrono::NaiveTime, chrono::NaiveDateTime)),
        case!(chrono::DateTime<chrono::Utc>),
        case!((jiff::civil::Date, jiff::Timestamp)),
        case!((jiff::civil::Time, jiff::civil::DateTime)),
        case!(root Point),
        case!(Closed),
        case!(root Renamed),
        case!(Optionals: NullInExample),
        case!(Defaults),
        case!(AllDefault: NullInExample),
        case!(Nullables),
        case!(Skipping),
        case!(Marker),
        case!(Pair),
        case!(Percent),
        case!(Wrappers),
        case!(Converted),
        case!(Ranges),
        case!(Lengths),
        case!(Patterns),
        case!(Formats),
        case!(Validated),
        case!(Guarded),
        case!(Inner),
        case!(OnNamedTypes),
        case!(Required),
        case!(Extended),
        case!(Color),
        case!(Level),
        case!(Vec<Option<Level>>),
        case!(External),
        case!(Vec<Option<External>>),
        case!(root Internal),
        case!(ClosedInternal),
        case!(root Adjacent),
        case!(Scalars),
        case!(Untagged: EarlierVariant),
        case!(Overlapping: EarlierVariant),
        case!(Parsed),
        case!(PartlyTagged),
        case!(PartlyUntagged),
        case!(root Flat),
        case!(root FlatMap),
        case!(root FlatOption: PartOfAnOption),
        case!(root FlatEnum),
        case!(root FlatEnums),
        case!(FlatOptionalEnum: PartOfAnOption),
        case!(FlatExternal),
        case!(FlatUntagged: EarlierVariant),
        case!(root FlatHoles),
        case!(HoldsHoles),
        case!(Page<Point>),
        case!(Page<Either<Color, Page<u8>>>),
        case!(root Tree),
        case!(root Expression),
        case!(Folder),
        case!(Nested),
        case!(List<u8>),
        case!(TaggedStruct),
        case!(ClosedFlat),
        case!(FlatClosed),
        case!(FlatValue),
        case!(root FlatGeneric<Wrapped>),
        case!(root FlatGeneric<Tree>),
        case!(FlatMaybeHole: PartOfAnOption),
        case!(ClosedAdjacent),
        case!(root Holding),
        case!(Empties),
        case!(Described),
        case!(Delay),
        case!(BTreeMap<Key, u8>),
        case!(BTreeMap<bool, u8>: Unstated),
        case!(BTreeMap<char, u8>: Unstated),
        case!(Shares),
        case!(Chains),
        case!(Loose: EarlierVariant),
        case!(root Linked),
    ]
}
