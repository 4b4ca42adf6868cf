//! Seeded inputs, valid and damaged, judged by the `jsonschema` crate.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};
use tool_core::{DynamicTool, Tool};

use crate::read;

part! {
    #[serde(rename_all = "lowercase")]
    enum Level { Low, High }

    #[serde(untagged)]
    enum Key { Number(u8), Name(String), Path(Vec<Key>) }

    #[serde(tag = "op", rename_all = "lowercase")]
    enum Step {
        Wait { #[schemars(range(min = 1, max = 60))] seconds: u32 },
        Say { #[schemars(length(max = 6))] text: String, loud: bool },
        Repeat { #[schemars(length(min = 1))] steps: Vec<Step> },
    }
}

#[derive(Debug, serde::Deserialize, serde::Serialize, schemars::JsonSchema)]
struct Foreign {
    #[schemars(pattern("^[a-z0-9]*$"))]
    slug: String,
    #[schemars(range(min = -5, max = 5))]
    offset: i8,
}

tool! {
    struct Plan {
        step: Step,
        key: Key,
        levels: BTreeMap<String, Level>,
        ids: BTreeSet<u8>,
        pair: (bool, Option<String>),
        foreign: Foreign,
        #[serde(default)]
        retries: u8,
        any: Value,
    }
}

/// Strings that look like something else.
fn text(rng: &mut Rng) -> &'static str {
    rng.choice(["", "12", "1.0", "true", "null", "[1]", "{}", "High", "é🦀", "\"\n"]).unwrap()
}

fn step(rng: &mut Rng) -> Value {
    match rng.u8(..3) {
        0 => json!({"op": "wait", "seconds": rng.u8(1..=60)}),
        1 => json!({"op": "say", "text": text(rng), "loud": rng.bool()}),
        _ => json!({"op": "repeat", "steps": Vec::from_iter((0..rng.u8(1..3)).map(|_| step(rng)))}),
    }
}

fn key(rng: &mut Rng) -> Value {
    match rng.u8(..3) {
        0 => json!(rng.u8(..)),
        1 => json!(text(rng)),
        _ => (0..rng.u8(..3)).map(|_| key(rng)).collect(),
    }
}

fn valid(rng: &mut Rng) -> Value {
    json!({
        "step": step(rng),
        "key": key(rng),
        "levels": {text(rng): "low", text(rng): "high"},
        "ids": BTreeSet::from_iter((0..rng.u8(..12)).map(|_| rng.u8(..))),
        "pair": [rng.bool(), rng.bool().then(|| text(rng))],
        "foreign": {"slug": rng.choice(["", "12", "true"]), "offset": rng.i8(-5..=5)},
        "retries": rng.u8(..),
        "any": {text(rng): [key(rng), rng.i8(..) as f64 / 4.0]},
    })
}

/// Changes one value somewhere inside, as a model might.
fn damage(value: &mut Value, rng: &mut Rng) {
    let mut children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(members) => members.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && rng.u8(..5) > 0 {
        return damage(children.swap_remove(rng.usize(..children.len())), rng);
    }
    match (rng.u8(..8), &mut *value) {
        (0, _) => *value = Value::Null,
        (1, _) => *value = key(rng),
        (2, Value::Object(members)) => drop(members.insert(text(rng).into(), key(rng))),
        (3, Value::Object(members)) => members.retain(|_, _| rng.u8(..4) > 0),
        (2 | 3, Value::Array(items)) => items.extend(items.first().cloned()),
        (2 | 3, Value::String(text)) => *text = text.to_uppercase(),
        (2 | 3, Value::Number(number)) => *value = json!(number.as_f64().unwrap() * 1.5),
        _ => *value = value.to_string().into(),
    }
}

fn dynamic() -> DynamicTool {
    DynamicTool::new("plan", "A tool", Plan::DEFINITION.input_schema()).unwrap()
}

#[test]
fn a_valid_input_is_never_altered() {
    let schema = jsonschema::validator_for(Plan::DEFINITION.input_schema()).unwrap();
    let (mut rng, dynamic) = (Rng::with_seed(1), dynamic());
    for _ in 0..2000 {
        let input = valid(&mut rng);
        assert!(schema.is_valid(&input), "{input}");
        assert_eq!(read::<Plan>(&input).as_ref(), Ok(&input));
        assert_eq!(dynamic.check(&input).as_ref(), Ok(&input));

        // Nor is the valid part of an input that needs repair.
        let mut slipped = input.clone();
        slipped["retries"] = input["retries"].to_string().into();
        assert_eq!(read::<Plan>(&slipped), Ok(input));
    }
}

#[test]
fn whatever_parses_satisfies_the_schema() {
    let schema = jsonschema::validator_for(Plan::DEFINITION.input_schema()).unwrap();
    let (mut rng, dynamic) = (Rng::with_seed(2), dynamic());
    let (mut repaired, mut refused) = (0, 0);
    for _ in 0..5000 {
        let mut input = valid(&mut rng);
        (0..rng.u8(1..4)).for_each(|_| damage(&mut input, &mut rng));
        let was_valid = schema.is_valid(&input);
        match read::<Plan>(&input) {
            Ok(output) => {
                assert!(schema.is_valid(&output), "{input} gave {output}");
                repaired += usize::from(!was_valid);
            }
            Err(_) => refused += 1,
        }
        if let Ok(output) = dynamic.check(&input) {
            assert!(schema.is_valid(&output), "{input} gave {output}");
            assert!(!was_valid || output == input, "{input} gave {output}");
        }
    }
    assert!(repaired > 500 && refused > 500, "{repaired} repaired, {refused} refused");
}
