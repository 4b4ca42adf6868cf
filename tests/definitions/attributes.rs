//! Attributes whose effect a comparison on generated values does not show.

use std::time::Duration as Time;

use serde::{Deserialize, Deserializer};
use serde_json::json;
use tool_core::{Tool, tools};

use crate::{accept, contains, keys, property, refuse, schema};

#[test]
fn an_alias_is_read_and_not_sent() {
    tool! {
        struct Input { #[serde(alias = "file")] path: String, modes: Vec<Mode> }
        enum Mode { #[serde(alias = "r")] Read, #[serde(other)] Other }
    }
    assert_eq!(keys(&schema::<Input>()["properties"]), ["path", "modes"]);
    assert_eq!(property::<Input>("modes")["items"]["enum"], json!(["Read", "Other"]));
    assert_eq!(accept::<Input>(json!({"file": "a", "modes": ["r"]})).path, "a");
    refuse::<Input>(json!({"file": "a", "path": "b", "modes": []}), "give only one of them");
    refuse::<Input>(json!({"path": "a", "modes": ["write"]}), "is not one of");
}

#[test]
fn schemars_overrides_serde() {
    tool! {
        #[serde(deny_unknown_fields)]
        #[schemars(!deny_unknown_fields, rename_all = "camelCase")]
        #[tool(example = {"maxLines": 1, "level": 2})]
        struct Input {
            #[serde(alias = "maxLines")]
            max_lines: u8,
            #[serde(default)]
            #[schemars(skip)]
            secret: bool,
            #[serde(default)]
            #[schemars(!default)]
            level: u8,
        }
    }
    let schema = schema::<Input>();
    assert_eq!(keys(&schema), ["type", "properties", "required"]);
    assert_eq!(schema["required"], json!(["maxLines", "level"]));
    tools![Input].verify().unwrap();
    refuse::<Input>(json!({"maxLines": 1, "level": 2, "secret": true}), "unknown key");
}

#[test]
fn annotations_are_sent_and_make_no_hole() {
    tool! {
        #[tool(example = {"name": "a", "nested": {"on": true}})]
        struct Input {
            #[schemars(example = &"b", extend("x-order" = 1))]
            #[deprecated]
            name: String,
            #[serde(skip_serializing)]
            nested: Nested,
        }
        #[schemars(inline, rename = "Other", crate = "::schemars")]
        struct Nested { on: bool }
    }
    let name = json!({"type": "string", "examples": ["b"], "deprecated": true, "x-order": 1});
    assert_eq!(property::<Input>("name"), name);
    assert_eq!(property::<Input>("nested")["writeOnly"], true);
}

#[test]
fn a_field_s_constraint_adds_to_its_type_s() {
    tool! {
        struct Input {
            #[schemars(range(min = 5, max = 200))]
            share: Option<Percent>,
            #[schemars(pattern("z$"))]
            word: Option<Word>,
        }
        struct Percent(#[schemars(range(min = 1, max = 100))] i32);
        struct Word(#[schemars(pattern("^a"))] String);
    }
    assert_eq!(
        property::<Input>("share"),
        json!({"type": "integer", "minimum": 5, "maximum": 100})
    );
    let word = json!({"type": "string", "pattern": "^a", "allOf": [{"pattern": "z$"}]});
    assert_eq!(property::<Input>("word"), word);
    refuse::<Input>(json!({"share": 101}), "to 100");
    refuse::<Input>(json!({"word": "z"}), "^a");
}

#[test]
fn verify_puts_examples_through_try_from() {
    impl TryFrom<u8> for Even {
        type Error = &'static str;
        fn try_from(number: u8) -> Result<Self, Self::Error> {
            number.is_multiple_of(2).then_some(Even { half: number / 2 }).ok_or("it is odd")
        }
    }
    tool! {
        #[tool(example = {"even": 3})]
        struct Input { even: Even }
        #[serde(try_from = "u8")]
        struct Even { half: u8 }
    }
    assert_eq!(property::<Input>("even")["type"], "integer");
    assert_eq!(accept::<Input>(json!({"even": 4})).even.half, 2);
    contains(&tools![Input].verify().unwrap_err().to_string(), "it is odd");
}

#[test]
fn with_and_remote_take_the_other_type_s_schema() {
    mod seconds {
        use super::*;
        pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Time, D::Error> {
            u64::deserialize(from).map(Time::from_secs)
        }
    }
    struct Point {
        x: i32,
    }
    tool! {
        #[tool(example = {"wait": 5, "at": {"x": 1}})]
        struct Input {
            #[serde(with = "seconds")]
            #[schemars(with = "u64", range(max = 60))]
            wait: Time,
            #[serde(with = "PointDef")]
            at: Point,
        }
        #[serde(remote = "Point")]
        struct PointDef { x: i32 }
    }
    assert_eq!(property::<Input>("wait"), json!({"type": "integer", "minimum": 0, "maximum": 60}));
    tools![Input].verify().unwrap();
    refuse::<Input>(json!({"wait": 61, "at": {"x": 1}}), "at most 60");
}

#[test]
fn a_repr_enum_is_read_from_its_schema() {
    #[derive(schemars::JsonSchema_repr, tool_core::ToolType)]
    #[repr(u8)]
    enum Level {
        Low = 1,
        High = 5,
    }
    impl<'de> Deserialize<'de> for Level {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            Ok(if u8::deserialize(from)? == 1 { Level::Low } else { Level::High })
        }
    }
    tool! { struct Input { level: Level } }
    assert!(matches!(accept::<Input>(json!({"level": 5})).level, Level::High));
    refuse::<Input>(json!({"level": 2}), "one of 1, 5");
}

#[test]
fn an_untagged_variant_is_passed_over_where_its_type_does_not_parse() {
    tool! {
        #[tool(example = {"user": "ada"})]
        struct Input { user: User }
        #[serde(untagged)]
        enum User { Id(uuid::Uuid), Name(String) }
    }
    assert!(matches!(accept::<Input>(json!({"user": "ada"})).user, User::Name(_)));
}

#[test]
fn a_misspelt_key_is_one_problem_and_a_missing_one_names_its_format() {
    tool! { struct Input { title: String, starts_at: chrono::DateTime<chrono::Utc> } }
    let error = Input::from_json(r#"{"titel": "a"}"#).err().unwrap().to_string();
    contains(&error, r#"did you mean "title"?"#);
    contains(&error, r#""starts_at" is missing; expected a date and time with an offset"#);
    assert!(!error.contains(r#""title" is missing"#), "{error}");
}

#[test]
fn an_attribute_may_say_self() {
    /// Unused
    #[derive(Deserialize, schemars::JsonSchema, Tool)]
    #[tool(description = Self::DOC, example = {"depth": 5, "kids": [], "page": {"size": 3}})]
    struct Input {
        #[schemars(range(max = Self::DEEPEST), description = Self::DOC)]
        depth: u8,
        /// Below it
        #[schemars(with = "Vec<Self>")]
        kids: Vec<Self>,
        /// Which part
        page: Page<3>,
    }
    #[derive(Deserialize, schemars::JsonSchema, tool_core::ToolType)]
    struct Page<const N: u8> {
        /// How many
        #[schemars(range(max = Self::MOST))]
        size: u8,
    }
    impl Input {
        const DEEPEST: u8 = 5;
        const DOC: &str = "A tree";
    }
    impl<const N: u8> Page<N> {
        const MOST: u8 = N;
    }
    assert_eq!(Input::DEFINITION.description(), "A tree");
    refuse::<Input>(json!({"depth": 6, "kids": [], "page": {"size": 3}}), "at most 5");
    refuse::<Input>(json!({"depth": 5, "kids": [], "page": {"size": 4}}), "at most 3");
}

#[test]
fn a_converted_type_can_keep_the_constraints_on_its_fields() {
    tool! {
        #[tool(example = {"code": "ab"})]
        struct Input { code: Code }
        #[serde(try_from = "String")]
        #[schemars(!try_from)]
        struct Code(#[schemars(length(max = 2), extend("writeOnly" = true))] String);
    }
    impl From<String> for Code {
        fn from(text: String) -> Code {
            Code(text)
        }
    }
    assert_eq!(property::<Input>("code")["maxLength"], 2);
    refuse::<Input>(json!({"code": "abc"}), "at most 2");
}

#[test]
fn serde_reads_these_beside_deny_unknown_fields() {
    tool! {
        #[serde(deny_unknown_fields)]
        #[tool(example = {"op": "Put", "with": 1, "Path": "a", "page": 2})]
        struct Input {
            #[serde(flatten)] adjacent: Adjacent,
            #[serde(flatten)] external: External,
            #[serde(flatten)] plain: Plain,
            #[schemars(skip)] hidden: Option<String>,
        }
        #[serde(tag = "op", content = "with")]
        enum Adjacent { Get, Put(u8), Move { to: u8 } }
        enum External { Path(String), Id(u8) }
        struct Plain { page: u8 }
    }
    tools![Input].verify().unwrap();
}
