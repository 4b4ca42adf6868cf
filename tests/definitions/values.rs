//! Bounds, defaults and map keys that schemars writes otherwise than they were meant.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::json;
use tool_core::tools;

use crate::{accept, keys, property, refuse, schema};

const MOST: f32 = 0.7;

#[test]
fn an_f32_is_sent_and_enforced_as_it_was_written() {
    fn warm() -> f32 {
        0.3
    }
    tool! {
        #[tool(example = {"heat": 0.7}, example = {"heat": 0.1})]
        struct Input {
            #[serde(default = "warm")]
            #[schemars(range(min = 0.1f32, max = MOST))]
            heat: f32,
            #[schemars(range(min = 0.0009765625, max = f64::INFINITY))]
            ratio: Option<f64>,
        }
    }
    let heat = json!({"type": "number", "minimum": 0.1, "maximum": 0.7, "default": 0.3});
    assert_eq!(property::<Input>("heat"), heat);
    assert_eq!(property::<Input>("ratio"), json!({"type": "number", "minimum": 0.0009765625}));
    tools![Input].verify().unwrap();
    refuse::<Input>(json!({"heat": 0.71}), "from 0.1 to 0.7");
}

#[test]
fn an_f32_bound_in_a_hole_takes_its_own_value() {
    #[derive(serde::Deserialize, schemars::JsonSchema)]
    struct Hole {
        #[schemars(range(max = MOST))]
        heat: f32,
    }
    tool!(
        struct Input {
            nested: Hole,
            #[serde(flatten)]
            flat: Hole,
        }
    );
    accept::<Input>(json!({"nested": {"heat": 0.7}, "heat": 0.7}));
}

#[test]
fn a_default_that_the_api_cannot_convert_is_not_sent() {
    fn all() -> u64 {
        u64::MAX
    }
    tool!(
        struct Input {
            #[serde(default = "all")]
            limit: u64,
        }
    );
    assert_eq!(property::<Input>("limit"), json!({"type": "integer", "minimum": 0}));
}

#[test]
fn the_default_of_a_struct_fits_its_schema() {
    fn ten() -> Option<u8> {
        Some(10)
    }
    tool! {
        struct Input { #[serde(default)] options: Options }
        #[derive(Default, Serialize)]
        struct Options { deep: bool, name: Option<String>, #[serde(default = "ten")] most: Option<u8> }
    }
    assert_eq!(property::<Input>("options")["default"], json!({"deep": false, "most": null}));
}

#[test]
fn a_map_lists_its_keys_even_if_they_have_docs() {
    tool! {
        #[tool(example = {"documented": {"Low": null}, "plain": {}, "High": 1})]
        struct Input {
            documented: HashMap<Level, Option<u8>>,
            plain: HashMap<Plain, Option<u8>>,
            #[serde(flatten)]
            flat: HashMap<Level, u8>,
        }
        #[derive(PartialEq, Eq, Hash)]
        enum Level { /** Can wait */ Low, High }
        #[derive(PartialEq, Eq, Hash)]
        enum Plain { Low, High }
    }
    assert_eq!(property::<Input>("documented"), property::<Input>("plain"));
    assert_eq!(keys(&schema::<Input>()["properties"]), ["documented", "plain", "Low", "High"]);
    tools![Input].verify().unwrap();
}
