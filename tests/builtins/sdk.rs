//! The inputs agree with the official Python SDK's types, but for the differences in the docs.

use std::collections::BTreeSet;
use std::process::Command;

use fastrand::Rng;
use serde_json::{Map, Value, json};
use tool_core::__private::BuiltinInput;
use tool_core::builtin::{self, Browser, Computer, Memory};
use tool_core::{InputError, ToolDefinition};

use crate::{read, read_member};

const VALUES_FOR_EACH_ACTION: usize = 1000;

/// Prints `[tool, action, schema]` for each of the SDK's models.
const PRINT_SCHEMAS: &str = r#"
import json, re, sys
from anthropic import types
from anthropic.types import beta

rows = []
for module, pattern in [(types, "(Computer|Browser)(.+)Input"), (beta, "Beta(Memory)Tool20250818(.+)Command")]:
    for name in dir(module):
        found = re.fullmatch(pattern, name)
        model = found and getattr(module, name)
        if isinstance(model, type):
            action = re.sub("(?<=.)([A-Z])", r"_\1", found[2]).lower()
            rows.append([found[1].lower(), action, model.model_json_schema()])
json.dump(rows, sys.stdout)
"#;

const WHOLE_BROWSER: ToolDefinition = builtin::BROWSER_TOOLSET_20260801
    .enable(&["javascript_exec", "file_upload", "read_console", "read_network"])
    .definition();

struct Model {
    tool: String,
    action: String,
    schema: Value,
}

fn models() -> Vec<Model> {
    let output = Command::new("python3").args(["-c", PRINT_SCHEMAS]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let rows: Vec<(String, String, Value)> = serde_json::from_slice(&output.stdout).unwrap();
    rows.into_iter().map(|(tool, action, schema)| Model { tool, action, schema }).collect()
}

impl Model {
    /// The `Debug` text of the typed value.
    fn read(&self, input: &Value) -> Result<String, InputError> {
        let input = input.clone();
        Ok(match self.tool.as_str() {
            "memory" => format!("{:?}", read::<Memory>(Memory::DEFINITION, input)?),
            "browser" => {
                format!("{:?}", read_member::<Browser>(WHOLE_BROWSER, &self.action, input)?)
            }
            _ => {
                format!("{:?}", read_member::<Computer>(Computer::DEFINITION, &self.action, input)?)
            }
        })
    }

    fn properties(&self) -> &Map<String, Value> {
        self.schema["properties"].as_object().unwrap()
    }

    /// A value that fits `schema`, a part of this model's.
    fn generate(&self, schema: &Value, rng: &mut Rng) -> Value {
        if let Some(reference) = schema["$ref"].as_str() {
            return self.generate(self.schema.pointer(&reference[1..]).unwrap(), rng);
        }
        if let Some(arms) = schema["anyOf"].as_array() {
            return self.generate(rng.choice(arms).unwrap(), rng);
        }
        if let Some(values) = schema["enum"].as_array() {
            return rng.choice(values).unwrap().clone();
        }
        if let Some(value) = schema.get("const") {
            return value.clone();
        }
        match schema["type"].as_str().unwrap() {
            "null" => Value::Null,
            "boolean" => rng.bool().into(),
            "integer" => {
                json!(rng.choice([-1, 0, 1, 2, 3, 7, 10, 11, 100, 101, 300, 301, 1_i64 << 32]))
            }
            "number" => json!(rng.choice([-0.5, 1.5, 2.25, 30.0, 30.5])),
            "string" if rng.u8(..8) == 0 => "elsewhere".into(),
            "string" => format!("/memories/{}", rng.u32(..)).into(),
            "array" => {
                let length = rng.choice([0, 1, 2, 2, 2, 2, 3, 4, 4, 4]).unwrap();
                (0..length).map(|_| self.generate(&schema["items"], rng)).collect()
            }
            _ => {
                let mut object = json!({});
                for (key, property) in schema["properties"].as_object().unwrap() {
                    let is_required = schema["required"]
                        .as_array()
                        .is_some_and(|keys| keys.contains(&json!(key)));
                    if is_required || rng.bool() {
                        object[key] = self.generate(property, rng);
                    }
                }
                object
            }
        }
    }

    /// Whether a value that the SDK takes breaks a rule that the docs add to it.
    fn breaks_an_added_rule(&self, input: &Value) -> bool {
        let has_files = |key: &str| input[key].as_array().is_some_and(|files| !files.is_empty());
        if self.action == "file_upload" && !has_files("paths") && !has_files("document_ids") {
            return true;
        }
        input.as_object().unwrap().iter().any(|(key, value)| {
            !self.properties().contains_key(key)
                || !value.is_null() && !self.is_within_rules(key, value)
        })
    }

    fn is_within_rules(&self, key: &str, value: &Value) -> bool {
        let largest = f64::from(u32::MAX);
        let is_between = |value: &Value, least: f64, most: f64| {
            (least..=most).contains(&value.as_f64().unwrap())
        };
        let is_count = |value: &Value| is_between(value, 0.0, largest);
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        match (self.tool.as_str(), key) {
            ("memory", "path" | "old_path" | "new_path") => {
                value.as_str().unwrap().starts_with("/memories/")
            }
            (_, "view_range") => matches!(items, [first, last] if is_between(first, 1.0, largest)
                && (last == -1 || is_between(last, first.as_f64().unwrap(), largest))),
            (_, "coordinate" | "start_coordinate") => {
                items.len() == 2 && items.iter().all(is_count)
            }
            (_, "region") => items.len() == 4 && items.iter().all(is_count),
            (_, "target" | "from") => {
                value["type"] == "ref" || is_count(&value["x"]) && is_count(&value["y"])
            }
            (_, "repeat") => is_between(value, 1.0, 100.0),
            (_, "depth") => is_between(value, 1.0, largest),
            ("browser", "scroll_amount") => is_between(value, 1.0, 10.0),
            ("browser", "duration") => is_between(value, 0.0, 30.0),
            ("computer", "duration") => is_between(value, 0.0, 300.0),
            (_, "scroll_amount" | "insert_line") => is_count(value),
            _ => true,
        }
    }
}

/// Takes a key out, gives it a value of any type, or brings in a key of any other model.
fn mutate(input: &mut Value, models: &[Model], rng: &mut Rng) {
    let other = rng.choice(models).unwrap();
    let other_input = other.generate(&other.schema, rng);
    let other_member =
        rng.choice(other_input.as_object().unwrap()).filter(|(key, _)| *key != "command");
    let members = input.as_object_mut().unwrap();
    let own_key = rng.choice(members.keys()).cloned();
    match (rng.u8(..4), own_key, other_member) {
        (0, Some(key), _) => members.shift_remove(&key),
        (1, Some(key), Some((_, value))) => members.insert(key, value.clone()),
        (2, Some(key), _) => members.insert(key, Value::Null),
        (_, _, Some((key, value))) => members.insert(key.clone(), value.clone()),
        _ => None,
    };
}

/// Fails unless the typed value shows each string and number that was sent.
fn assert_nothing_is_lost(sent: &Value, typed: &str) {
    match sent {
        Value::Object(members) => {
            let arguments =
                members.iter().filter(|(key, _)| !matches!(key.as_str(), "type" | "command"));
            arguments.for_each(|(_, value)| assert_nothing_is_lost(value, typed));
        }
        Value::Array(items) => items.iter().for_each(|item| assert_nothing_is_lost(item, typed)),
        Value::String(text) => assert!(typed.to_lowercase().contains(text), "{text} in {typed}"),
        Value::Number(number) if number.as_f64().unwrap() > 0.0 => {
            assert!(typed.contains(&number.as_f64().unwrap().to_string()), "{number} in {typed}");
        }
        _ => {}
    }
}

#[test]
#[ignore = "needs the official Python SDK"]
fn generated_values_get_the_verdict_of_the_sdk() {
    let models = models();
    assert_eq!(models.len(), 17 + 31 + 6);
    let mut rng = Rng::with_seed(1);
    for model in &models {
        let sdk = jsonschema::validator_for(&model.schema).unwrap();
        let mut verdicts = BTreeSet::new();
        for _ in 0..VALUES_FOR_EACH_ACTION {
            let mut input = model.generate(&model.schema, &mut rng);
            if rng.bool() {
                mutate(&mut input, &models, &mut rng);
            }
            // The SDK requires `new_str`, and the API's docs do not.
            let mut for_sdk = input.clone();
            if model.action == "str_replace" && input["new_str"].is_null() {
                for_sdk["new_str"] = "".into();
            }
            let expected = sdk.is_valid(&for_sdk) && !model.breaks_an_added_rule(&input);
            let outcome = model.read(&input);
            assert_eq!(
                outcome.is_ok(),
                expected,
                "{} {} {input}: {outcome:?}",
                model.tool,
                model.action
            );
            if let Ok(typed) = outcome {
                let variant = model.action.replace('_', "");
                assert_eq!(typed.split(' ').next().unwrap().to_lowercase(), variant);
                assert_nothing_is_lost(&input, &typed);
            }
            verdicts.insert(expected);
        }
        assert_eq!(verdicts.len(), 2, "{} {} had one verdict", model.tool, model.action);
    }
}
