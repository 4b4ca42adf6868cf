//! Built-in tools to JSON, and the same rules for entries that come as JSON.

use serde_json::{Map, Value, json};

use super::options::{KEYS, Setting, slot};
use super::toolset::Selection;
use super::{Builtin, ROWS, Row, top_key};
use crate::definition::{Body, DefinitionError, Facts, Role};
use crate::schema::Outcome;

type Object = Map<String, Value>;

impl Builtin {
    pub(in crate::definition) fn body(&self) -> Result<Body, DefinitionError> {
        let json = self.render().map_err(|cause| DefinitionError::of_tool(self.name(), cause))?;
        let mut body = Body::of_json(json)?;
        if let Setting::Text(header) = self.settings[slot("+beta")] {
            body.beta = Some(header);
        }
        Ok(body)
    }

    fn render(&self) -> Outcome<Value> {
        let mut json = json!({});
        if !self.row.kind.is_empty() {
            json["type"] = self.row.kind.into();
        }
        if matches!(self.row.role, Role::Named | Role::Search) {
            json["name"] = self.name.into();
        }
        for (key, setting) in KEYS.into_iter().zip(self.settings) {
            let value = match setting {
                Setting::Unset => continue,
                Setting::On => true.into(),
                Setting::Count(count) => count.into(),
                Setting::Text(text) => text.into(),
                Setting::List(list) => list.into(),
                Setting::Json(text) => serde_json::from_str(text.trim_start_matches('\u{feff}'))
                    .map_err(|error| format!("its JSON text does not parse: {error}"))?,
            };
            match (key.split_once('.'), value) {
                (_, more) if key == "+json_options" => {
                    self.write_members(&mut json);
                    return self.with_more(json, more);
                }
                _ if key.starts_with('+') => {}
                (Some((outer, inner)), value) => {
                    if outer == "user_location" {
                        json[outer]["type"] = "approximate".into();
                    }
                    json[outer][inner] = value;
                }
                (None, value) => json[key] = value,
            }
        }
        self.write_members(&mut json);
        Ok(json)
    }

    fn with_more(&self, json: Value, more: Value) -> Outcome<Value> {
        let (Value::Object(mut json), Value::Object(more)) = (json, more) else {
            return Err("its JSON text must be an object".into());
        };
        if more.get("type").and_then(Value::as_str).is_some_and(|it| it.contains("toolset")) {
            json.shift_remove("name");
        }
        for (key, value) in more {
            if *json.entry(&key).or_insert_with(|| value.clone()) != value {
                return Err(format!("its JSON text gives another `{key}` than it already has"));
            }
        }
        Ok(json.into())
    }

    fn write_members(&self, json: &mut Value) {
        if let (Some(members), Some(chosen)) = (self.row.members, self.selection()) {
            let usual = Selection::new(members);
            for (index, name) in members.names.iter().enumerate() {
                let has = |bits: u64| bits >> index & 1 == 1;
                if has(chosen.enabled ^ usual.enabled) {
                    json["configs"][name]["enabled"] = has(chosen.enabled).into();
                }
                if has(chosen.enabled & chosen.deferred) {
                    json["configs"][name]["defer_loading"] = true.into();
                }
            }
            return;
        }
        if self.has("+only") {
            json["default_config"]["enabled"] = false.into();
        }
        if self.deferred {
            json["default_config"]["defer_loading"] = true.into();
        }
        for (option, key, value) in [
            ("+only", "enabled", true),
            ("+enable", "enabled", true),
            ("+disable", "enabled", false),
            ("+defer", "defer_loading", true),
        ] {
            self.list(option).iter().for_each(|name| json["configs"][name][key] = value.into());
        }
    }
}

fn text<'a>(json: &'a Object, key: &str) -> Option<&'a str> {
    json.get(key)?.as_str()
}

fn row(json: &Object) -> Option<&'static Row> {
    let kind = text(json, "type")?;
    ROWS.iter().find(|row| row.kind == kind)
}

/// The name that an entry goes by, which a toolset has no key for.
pub(in crate::definition) fn name_of(json: &Object) -> Option<&str> {
    let toolset = || Some(text(json, "type")?.split_once("_toolset")?.0);
    text(json, "name").or(text(json, "mcp_server_name")).or_else(toolset)
}

/// Holds an entry to the rules of its `type`, completes its facts, and gives its beta header.
pub(in crate::definition) fn examine(
    json: &Object,
    facts: &mut Facts,
) -> Outcome<Option<&'static str>> {
    let is_example = |it: &Value| it.as_object().is_some_and(|it| !it.is_empty());
    let are_examples = |it: &Value| it.as_array().is_some_and(|it| it.iter().all(is_example));
    if !json.get("input_examples").is_none_or(are_examples) {
        return Err("`input_examples` must be an array of objects that each have a key".into());
    }
    if !json.contains_key("name") {
        facts.role = Role::Toolset;
    }
    let Some(row) = row(json) else { return Ok(None) };
    let name = matches!(row.role, Role::Named | Role::Search).then_some(row.name);
    if text(json, "name") != name {
        let fixed = name.map_or("no `name`".into(), |name| format!("the name \"{name}\""));
        return Err(format!("`{}` must have {fixed}", row.kind));
    }
    let is_given = |key: &&str| json.get(*key).is_some_and(|it| !it.is_null() && *it != false);
    let given: Vec<_> = (0..KEYS.len()).map(top_key).filter(is_given).collect();
    let configs = json.get("configs").and_then(Value::as_object).into_iter().flatten();
    let mut problem = row.problem(&given, false);
    if let Some(members) = row.members {
        let mut selection = Selection::new(members);
        for (name, config) in configs {
            let bit = selection.bits(&[name]);
            match config["enabled"].as_bool() {
                Some(true) => selection.enabled |= bit,
                Some(false) => selection.enabled &= !bit,
                None => {}
            }
            selection.deferred |= if config["defer_loading"] == true { bit } else { 0 };
        }
        (problem, facts.deferred) = (problem.or(selection.problem()), selection.is_deferred());
    } else if row.role == Role::Mcp {
        facts.deferred = json.get("default_config").is_some_and(|it| it["defer_loading"] == true)
            && configs.into_iter().all(|(_, config)| config["defer_loading"] != false);
    }
    facts.role = row.role;
    problem.map_or(Ok(row.beta), |problem| Err(problem.as_str().into()))
}
