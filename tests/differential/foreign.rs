//! Random schemas, which mix keywords in ways that the official suite does not.

use fastrand::Rng;
use serde_json::{Map, Value, json};
use tool_core::__private::checker::{fits, slimmed};

use crate::generate::Generator;

const KEYS: [&str; 3] = ["a", "b", "type"];

fn one_of(rng: &mut Rng, choices: Value) -> Value {
    choices[rng.usize(..choices.as_array().unwrap().len())].clone()
}

fn schema(rng: &mut Rng, depth: usize) -> Value {
    if depth > 0 && rng.u8(..12) == 0 {
        return rng.bool().into();
    }
    let mut keywords = Map::new();
    for _ in 0..rng.usize(1..4) {
        let below = |rng: &mut Rng| schema(rng, depth + 1);
        // Keywords that take the same kind of value, of which one is picked below.
        let (names, value): (&[&str], _) = match rng.u8(..if depth < 3 { 18 } else { 9 }) {
            0 | 1 => {
                let kinds = ["null", "integer", "number", "string", "array", "object", "object"];
                let kind = kinds[rng.usize(..kinds.len())];
                (&["type"], if rng.u8(..4) == 0 { json!([kind, "boolean"]) } else { json!(kind) })
            }
            2 => (&["const", "default"], one_of(rng, json!(["a", "ab", 1, null, {"a": 1}]))),
            3 => (&["enum"], one_of(rng, json!([["a", "ab"], ["a"], [1, "a", null], [[1], true]]))),
            4 => (&["minimum", "maximum", "exclusiveMinimum", "multipleOf"], rng.u8(1..9).into()),
            5 => (
                &["minLength", "maxLength", "minItems", "maxItems", "minProperties", "minContains"],
                rng.u8(..3).into(),
            ),
            6 => (&["required"], json!([KEYS[rng.usize(..3)]])),
            7 => (&["$ref"], one_of(rng, json!(["#/$defs/A", "#/$defs/B", "#"]))),
            8 => (&["pattern", "description"], json!("^a")),
            9 | 10 => {
                let keys = &KEYS[rng.usize(..3)..];
                let named = keys.iter().map(|key| (key.to_string(), below(rng)));
                let names = &["properties", "properties", "patternProperties", "dependentSchemas"];
                (names, Value::Object(named.collect()))
            }
            11..=13 => {
                let list = (0..rng.usize(1..4)).map(|_| below(rng)).collect();
                (&["anyOf", "oneOf", "allOf", "prefixItems"], list)
            }
            14 => (&["items", "contains", "unevaluatedItems", "propertyNames"], below(rng)),
            15 => (&["additionalProperties", "unevaluatedProperties"], below(rng)),
            16 => (&["not", "if", "then", "else"], below(rng)),
            _ => {
                let variant = |name| {
                    let properties = json!({"type": {"const": name}, "a": below(rng)});
                    json!({"type": "object", "properties": properties, "required": ["type"]})
                };
                (&["anyOf", "oneOf"], json!(["a", "ab"].map(variant)))
            }
        };
        keywords.insert(names[rng.usize(..names.len())].into(), value);
    }
    keywords.into()
}

#[test]
fn random_schemas_are_enforced_and_slimmed_exactly() {
    let mut judged = 0;
    let mut valid = 0;
    let mut wrong = Vec::new();
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let mut root = schema(&mut rng, 0);
        root["$defs"] = json!({"A": schema(&mut rng, 2), "B": schema(&mut rng, 3)});
        // It is refused if its references loop on one value.
        let Ok(slim) = slimmed(&root) else { continue };
        let before = jsonschema::draft202012::new(&root).unwrap();
        let after = jsonschema::draft202012::new(&slim).unwrap();
        let mut generator = Generator { rng, root: &root };
        // What 1e300 is a multiple of depends on how it was rounded.
        let values = std::iter::repeat_with(|| generator.next()).take(10);
        for value in values.filter(|value| !value.to_string().contains("e+300")) {
            let expected = before.is_valid(&value);
            if after.is_valid(&value) != expected {
                wrong.push(format!("{root} became {slim}: {value}"));
            }
            let Ok(verdict) = fits(&root, false, &value) else { continue };
            if verdict != expected {
                wrong.push(format!("{root}: {value} should be {expected}"));
            }
            judged += 1;
            valid += usize::from(expected);
        }
    }
    wrong.sort_by_key(String::len);
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(12)].join("\n")
    );
    println!("{judged} verdicts, {valid} valid");
    assert!(valid > 1000 && judged - valid > 1000);
}
