//! Built-in tools to JSON, and the same rules for entries that come as JSON.

use serde_json::{Map, Value, json};

use super::options::{KEYS, Setting, slot};
use super::toolset::Selection;
use super::{Builtin, ROWS, Row, top_key};
use crate::definition::{Body, DefinitionError, Facts, Role};
use crate::schema::Outcome;
use crate::text::Text;

type Object = Map<String, Value>;

impl Builtin {
    pub(in crate::definition) fn body(&self) -> Result<Body, DefinitionError> {
        let json = self.render().map_err(|cause| DefinitionError::of_tool(self.name(), cause))?;
        let mut body = Body::of_json(json)?;
        if *body.name != *self.name() {
            let mut cause = Text::of(&["its JSON text is of the toolset "]);
            cause.quoted(body.name.as_bytes()).push("; give `builtin::raw` that name");
            return Err(DefinitionError::of_tool(self.name(), cause.as_str()));
        }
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
        if self.row.role.has_name() {
            json["name"] = self.name.into();
        }
        let mut more = Object::new();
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
            match (key, key.split_once('.'), value) {
                ("+json_options", _, Value::Object(options)) => more = options,
                ("+json_options", ..) => return Err("its JSON text must be an object".into()),
                _ if key.starts_with('+') => {}
                (_, Some((outer, inner)), value) => {
                    if outer == "user_location" {
                        json[outer]["type"] = "approximate".into();
                    }
                    json[outer][inner] = value;
                }
                (_, None, value) => json[key] = value,
            }
        }
        self.write_members(&mut json);
        if let (Some(_), Value::Object(json)) = (toolset_name(&more), &mut json) {
            json.shift_remove("name");
        }
        merge(&mut json, "", more.into())?;
        Ok(json)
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

/// Adds the user's JSON text to what the options gave, none of which it may change.
fn merge(known: &mut Value, key: &str, more: Value) -> Outcome {
    match (known, more) {
        (Value::Object(known), Value::Object(more)) => {
            more.into_iter().try_for_each(|(key, value)| match known.get_mut(&key) {
                Some(known) => merge(known, &key, value),
                None => {
                    known.insert(key, value);
                    Ok(())
                }
            })
        }
        (known, more) if *known == more => Ok(()),
        _ => Err(format!("its JSON text gives another `{key}` than it already has")),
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
    text(json, "name").or_else(|| toolset_name(json))
}

fn toolset_name(json: &Object) -> Option<&str> {
    let (family, _) = text(json, "type")?.split_once("_toolset")?;
    Some(text(json, "mcp_server_name").unwrap_or(family))
}

/// For a `type` that is not in the table, this goes by its family.
fn role(json: &Object) -> Role {
    match text(json, "type").unwrap_or_default() {
        kind if kind.starts_with("mcp_toolset") => Role::Mcp,
        kind if kind.starts_with("tool_search_tool_") => Role::Search,
        _ if json.contains_key("name") => Role::Named,
        _ => Role::Toolset,
    }
}

/// Whether every tool of an MCP toolset that is on is deferred.
fn defers_all(json: &Object) -> bool {
    let usual = json.get("default_config").unwrap_or(&Value::Null);
    let flag = |config: &Value, key: &str| config[key].as_bool().or(usual[key].as_bool());
    let configs = json.get("configs").and_then(Value::as_object).into_iter().flat_map(Map::values);
    let mut on = configs.chain([usual]).filter(|it| flag(it, "enabled") != Some(false)).peekable();
    on.peek().is_some() && on.all(|it| flag(it, "defer_loading") == Some(true))
}

/// Holds an entry to the rules of its `type`, completes its facts, and gives its beta header.
pub(in crate::definition) fn examine(
    json: &Object,
    facts: &mut Facts,
) -> Outcome<Option<&'static str>> {
    const CUSTOM_ONLY: [&str; 3] = ["description", "input_schema", "eager_input_streaming"];
    facts.role = role(json);
    facts.deferred |= facts.role == Role::Mcp && defers_all(json);
    let Some(row) = row(json) else { return Ok(None) };
    let name = row.role.has_name().then_some(row.name);
    if text(json, "name") != name {
        let fixed = name.map_or("no `name`".into(), |name| format!("the name \"{name}\""));
        return Err(format!("`{}` must have {fixed}", row.kind));
    }
    let is_given = |key: &&str| json.get(*key).is_some_and(|it| !it.is_null() && *it != false);
    let given: Vec<_> = (0..KEYS.len()).map(top_key).chain(CUSTOM_ONLY).filter(is_given).collect();
    let configs = json.get("configs").and_then(Value::as_object).into_iter().flatten();
    let mut problem = row.problem(&given);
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
    }
    problem.map_or(Ok(row.beta), |problem| Err(problem.as_str().into()))
}
