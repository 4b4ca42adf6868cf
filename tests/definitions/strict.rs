//! What strict mode sends, and what it refuses at first use.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use tool_core::{Tools, tools};

use crate::{accept, contains, keys, property, refuse, schema, unusable};

tool! {
    #[tool(strict)]
    struct Limits {
        unit: Option<Unit>,
        count: u32,
        /// A name
        #[schemars(length(min = 1, max = 9), pattern("^[a-z]+$"))]
        name: String,
        #[schemars(length(min = 1, max = 3))]
        tags: BTreeSet<String>,
        #[schemars(pattern(r"\bword\b"))]
        bounded: String,
        address: std::net::IpAddr,
        id: uuid::Uuid,
        pair: (f64, f64),
        units: Vec<Option<Unit>>,
    }
    enum Unit { Metre, Foot }
}

tool! {
    #[tool(strict, keep_refs)]
    struct Nested { step: Step, outcome: Result<bool, String>, maybe: Vec<Option<Step>> }
    struct Step { note: Option<String>, id: bool, #[serde(flatten)] kind: Kind }
    #[serde(tag = "kind")]
    enum Kind { Run { command: String }, Stop }
}

tool! {
    #[tool(strict)]
    struct Ping;
}

#[derive(Deserialize, JsonSchema)]
struct Foreign {
    size: Option<u8>,
    marks: Vec<std::num::NonZero<i32>>,
}

tool! {
    #[tool(strict, example = {"foreign": {"marks": [1]}})]
    struct Deferred { #[tool(check_at_runtime)] foreign: Foreign }
}

#[test]
fn constraints_move_into_the_description_and_still_hold() {
    let described = |name| property::<Limits>(name);
    assert_eq!(described("count"), json!({"type": "integer", "description": "At least 0."}));
    let words = "A name\n\nAt least 1 character. At most 9 characters.";
    assert_eq!(
        described("name"),
        json!({"type": "string", "pattern": "^[a-z]+$", "description": words})
    );
    assert_eq!(described("tags")["minItems"], 1);
    assert_eq!(described("tags")["description"], "No item may repeat. At most 3 items.");
    assert_eq!(described("bounded")["description"], r"Must match the pattern `\bword\b`.");
    assert_eq!(described("address"), json!({"type": "string", "description": "Format: ip."}));
    assert_eq!(described("id"), json!({"type": "string", "format": "uuid"}));
    assert_eq!(described("pair")["items"], json!({"type": "number"}));
    refuse::<Limits>(json!({"count": -1}), "at least 0");
}

#[test]
fn an_enum_is_never_beside_a_type_array() {
    assert_eq!(property::<Limits>("unit"), json!({"type": "string", "enum": ["Metre", "Foot"]}));
    let units = json!({"type": "string", "enum": ["Metre", "Foot"]});
    assert_eq!(property::<Limits>("units")["items"], json!({"anyOf": [units, {"type": "null"}]}));
}

#[test]
fn objects_are_closed_with_required_properties_first() {
    let limits = schema::<Limits>();
    assert_eq!(keys(&limits["properties"]).last(), Some(&"unit"));
    assert_eq!(limits["additionalProperties"], false);
    let closed = json!({"type": "object", "properties": {}, "additionalProperties": false});
    assert_eq!(schema::<Ping>(), closed);
    let foreign = property::<Deferred>("foreign");
    assert_eq!(keys(&foreign["properties"]), ["marks", "size"]);
    assert_eq!(foreign["additionalProperties"], false);
}

#[test]
fn shared_fields_go_into_each_branch() {
    let step = property::<Nested>("step");
    assert_eq!(keys(&step), ["anyOf"]);
    assert_eq!(keys(&step["anyOf"][0]["properties"]), ["id", "kind", "command", "note"]);
    assert_eq!(keys(&step["anyOf"][1]["properties"]), ["id", "kind", "note"]);
    assert_eq!(step["anyOf"][1]["additionalProperties"], false);
    assert_eq!(keys(&property::<Nested>("outcome")), ["anyOf"]);
    let step = json!({"id": true, "kind": "Stop"});
    accept::<Nested>(json!({"step": step, "outcome": {"Ok": true}, "maybe": [null]}));
}

#[test]
fn what_strict_cannot_say_is_refused_at_first_use() {
    macro_rules! refusal {
        ($(#[$attribute:meta])* $type:ty) => {{
            tool! {
                #[tool(strict)]
                struct Input { #[tool(check_at_runtime)] $(#[$attribute])* field: $type }
            }
            unusable::<Input>()
        }};
    }
    #[derive(Deserialize, JsonSchema)]
    struct Tree {
        children: Vec<Tree>,
    }
    contains(&refusal!(BTreeMap<String, u8>), "`field` is a map");
    contains(&refusal!(BTreeMap<u8, u8>), "a list of structs with a key and a value");
    contains(&refusal!(Vec<Value>), "`field` is an untyped value");
    contains(&refusal!(Tree), "`field` is recursive");
    contains(&refusal!((u8, String)), "`field` is a tuple of different types");
    contains(
        &refusal!(
            #[schemars(pattern("a(?=b)"))]
            #[tool(allow(unenforced_pattern))]
            String
        ),
        "lookaround",
    );
}

#[test]
fn the_items_of_a_tuple_may_differ_in_their_docs_and_bounds() {
    tool! {
        #[tool(strict)]
        struct Input { at: Place }
        struct Place(/** Latitude */ #[schemars(range(max = 90))] f64, /** Longitude */ f64);
    }
    let at = crate::property::<Input>("at");
    assert_eq!(at["items"], json!({"type": "number"}));
    let items = "- Item 1: Latitude\n  \n  At most 90.\n- Item 2: Longitude";
    contains(at["description"].as_str().unwrap(), items);
}

const TOOLS: Tools = tools![Limits, Nested, Ping, Deferred];

#[test]
fn strict_tools_verify() {
    TOOLS.verify().unwrap();
}

#[test]
#[ignore = "needs the reference material"]
fn strict_tools_pass_the_request_check() {
    tool_core_tests::check_request(&json!(TOOLS));
}
