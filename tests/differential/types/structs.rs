use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Adjacent, Color, External, Internal, Level, Percent, Scalars};

fn ten() -> Option<u8> {
    Some(10)
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<u8>>, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}

type Id = Option<u8>;

#[derive(Deserialize, Serialize, JsonSchema)]
pub struct Foreign {
    #[schemars(range(min = 1, max = 50))]
    size: u8,
    note: Option<String>,
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(tag = "mode")]
pub enum ForeignMode {
    Fast,
    Slow { delay: u8 },
}

implement!(From<Point> for Converted {
    fn from(point: Point) -> Self {
        Self(point.x.into())
    }
});

impl Default for AllDefault {
    fn default() -> Self {
        AllDefault { count: 3, none: None, some: Some(true), color: Some(Color::Red) }
    }
}

never_generic! {
    // serde's derive panics on this attribute beside a const parameter.
    #[serde(default)]
    pub struct AllDefault { count: u8, none: Option<u8>, some: Option<bool>, color: Option<Color> }

    // Two generic types that hold each other would make a cycle of consts.
    pub struct Entry { kind: Option<External>, folder: Option<Box<Folder>>, settings: Option<Defaults> }
}

types! {
    pub struct Point { x: i8, y: i8 }

    #[serde(deny_unknown_fields)]
    pub struct Closed { name: String, id: Option<u16> }

    #[serde(rename_all = "kebab-case")]
    pub struct Renamed {
        max_lines: u8,
        #[serde(rename(deserialize = "in", serialize = "out"))]
        other: bool,
        r#type: Option<Color>,
    }

    pub struct Optionals {
        plain: Option<String>,
        aliased: Id,
        boxed: Box<Option<bool>>,
        twice: Option<Option<u8>>,
        point: Option<Point>,
        level: Option<Level>,
        union: Option<Scalars>,
        any: Option<serde_json::Value>,
    }

    pub struct Defaults {
        #[serde(default)]
        count: u8,
        #[serde(default = "ten")]
        limit: Option<u8>,
        #[serde(default, deserialize_with = "present")]
        patch: Option<Option<u8>>,
    }

    #[derive(Default)]
    pub struct Maybe(Option<u8>);

    /// Documented, so that schemars gives it a schema of its own.
    #[serde(transparent)]
    pub struct SeeThrough(Option<u8>);

    #[serde(transparent)]
    pub struct Bare(Option<u8>);

    pub struct Nullables {
        required: Maybe,
        #[serde(default)]
        defaulted: Maybe,
        #[serde(default)]
        union: Scalars,
        see_through: SeeThrough,
        bare: Bare,
    }

    pub struct Skipping {
        kept: u8,
        #[serde(skip)]
        a: u8,
        #[serde(skip_deserializing)]
        b: u8,
        #[serde(skip_serializing)]
        written: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        sparse: Option<u8>,
    }

    pub struct Marker;

    pub struct Pair(u8, #[serde(skip)] bool, #[schemars(length(max = 3))] String);

    #[serde(transparent)]
    pub struct Transparent { point: Point }

    #[schemars(with = "String")]
    pub struct Text(std::path::PathBuf);

    pub struct Wrappers {
        transparent: Transparent,
        text: Option<Text>,
        #[schemars(with = "Option<Percent>")]
        narrowed: Option<u64>,
    }

    #[serde(from = "Point")]
    pub struct Converted(i64);

    pub struct Flat { name: String, #[serde(flatten)] point: Point, #[serde(flatten)] more: Defaults }

    pub struct FlatMap { name: bool, #[serde(flatten)] rest: BTreeMap<String, Option<u8>> }

    pub struct FlatOption { name: bool, #[serde(flatten)] point: Option<Point> }

    pub struct FlatEnum { id: u8, #[serde(flatten)] action: Internal }

    #[serde(tag = "speed")]
    pub enum Speed { Fast, Slow { delay: u8 } }

    pub struct FlatEnums { #[serde(flatten)] action: Adjacent, #[serde(flatten)] speed: Speed }

    pub struct FlatOptionalEnum { id: u8, #[serde(flatten)] speed: Option<Speed> }

    pub enum Source { Path(String), Inline { text: String }, Nothing }

    pub struct FlatExternal { id: u8, #[serde(flatten)] source: Source }

    #[serde(untagged)]
    pub enum Target { File { path: String }, Line { line: u8, column: Option<u8> } }

    pub struct FlatUntagged { id: u8, #[serde(flatten)] target: Target }

    pub struct FlatHoles {
        id: u8,
        #[serde(flatten)]
        foreign: Foreign,
        #[serde(flatten)]
        mode: ForeignMode,
    }

    #[serde(tag = "type")]
    pub enum WithHole { Whole(Foreign), Part { mode: ForeignMode } }

    pub struct HoldsHoles {
        list: Vec<Foreign>,
        map: Option<BTreeMap<String, Foreign>>,
        variant: WithHole,
    }

    pub struct Page<T> { #[schemars(length(max = 2))] items: Vec<T>, next: Option<T> }

    pub struct Tree { label: Percent, #[serde(default)] children: Vec<Tree> }

    pub struct Folder { #[schemars(range(max = 50))] used: Percent, entries: Vec<Entry> }

    pub struct List<T> { head: T, tail: Option<Box<List<T>>> }
}
