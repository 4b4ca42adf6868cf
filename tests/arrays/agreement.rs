//! `ToolList::read` beside a real validator, on random lists and edits.

use fastrand::Rng;
use tool_core::{ToolEdit, ToolUse};

use super::*;

/// For each tool, its parameters and some values of each. None is an alias or needs a repair.
fn samples() -> Value {
    let boards = json!([{"audience": "team"}, {"audience": "everyone"}]);
    json!({
        "create": {
            "project": ["api", "web", "secret"],
            "priority": ["low", "normal", "urgent"],
            "labels": [[], ["bug"], ["bug", "secret"]],
            "owner": ["ada", "bob"],
            "queue": ["open", "secret"],
            "hours": [1, 8, 50],
            "board": boards,
            "copies": [[], [boards[0]], boards],
        },
        "notes": {"action": ["read", "write", "purge"], "folder": ["mine", "theirs"], "text": ["a"]},
        "ship": {"from": boards, "to": boards},
        "foreign": {"repo.name": ["a", "secret"], "page": [1, 3, 9], "size": [10, 50, 100]},
    })
}

fn random_edit(random: &mut Rng, tool: ToolEdit, parameters: &Value) -> ToolEdit {
    let (key, values) = random.choice(parameters.as_object().unwrap()).unwrap();
    let values = values.as_array().unwrap();
    let value = random.choice(values).unwrap();
    match value {
        Value::Number(_) if random.bool() => tool.maximum(key, value.clone()),
        Value::Number(_) if random.bool() => tool.minimum(key, value.clone()),
        Value::Object(board) => tool.one_of(&format!("{key}.audience"), board.values()),
        Value::Array(items) if random.bool() => tool.min_length(key, items.len()),
        Value::Array(_) if key == "copies" => tool.one_of("copies.audience", ["team"]),
        Value::Array(items) => tool.one_of(key, items),
        Value::String(text) if random.u8(..4) == 0 => tool.max_length(key, text.len()),
        _ => tool.one_of(key, values.iter().filter(|_| random.u8(..3) > 0)),
    }
}

fn random_input(random: &mut Rng, parameters: &Value) -> Value {
    let member = |(key, values): (&String, &Value)| {
        let value = random.choice(values.as_array().unwrap()).unwrap();
        (random.u8(..4) > 0).then(|| (key.clone(), value.clone()))
    };
    parameters.as_object().unwrap().iter().filter_map(member).collect()
}

#[test]
fn no_call_is_taken_that_the_array_as_sent_refuses() {
    let mut random = Rng::with_seed(11);
    let samples = samples();
    let mut taken = 0;
    let mut stopped_by_the_list = 0;
    for _ in 0..200 {
        let (name, parameters) = random.choice(samples.as_object().unwrap()).unwrap();
        let mut list = editable::whole_list();
        list.retain(|listed| listed == "search" || random.u8(..10) > 0).unwrap();
        for _ in 0..random.u8(1..4) {
            // One that fails leaves the list as it was, which is as good a case.
            _ = list.edit(name, |tool| random_edit(&mut random, tool, parameters));
        }
        let array: Vec<Value> = serde_json::from_str(&list.json()).unwrap();
        let sent = array.iter().find(|tool| tool["name"] == **name);
        let validator = sent.map(|tool| jsonschema::validator_for(&tool["input_schema"]).unwrap());
        for _ in 0..20 {
            let input = random_input(&mut random, parameters);
            let call = ToolUse::new("toolu_1", name, input.clone());
            let is_valid = validator.as_ref().is_some_and(|validator| validator.is_valid(&input));
            let is_taken = list.read::<editable::Call>(&call).is_ok();
            let is_taken_unedited = editable::whole_list().read::<editable::Call>(&call).is_ok();
            assert_eq!(is_taken, is_valid && is_taken_unedited, "{input} for {sent:?}");
            taken += usize::from(is_taken);
            stopped_by_the_list += usize::from(is_taken_unedited && !is_taken);
        }
    }
    assert!(taken > 500 && stopped_by_the_list > 500, "{taken}, {stopped_by_the_list}");
}
