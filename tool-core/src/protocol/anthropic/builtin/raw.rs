//! The table's rules, for entries that come as JSON.

use serde_json::{Map, Value};

use super::options::{OptionId, Place};
use super::row::Row;
use super::table::ROWS;
use super::toolset::{Members, Selection};
use super::values::{check_count, check_text};
use crate::protocol::anthropic::betas::PINNED_MCP_TOOLS;
use crate::protocol::anthropic::facts::Role;
use crate::protocol::anthropic::wire::WireTool;
use crate::text::Text;

type Object = Map<String, Value>;

const CUSTOM_TOOL_KEYS: [&str; 3] = ["description", "input_schema", "eager_input_streaming"];
const MEMBER_KEYS: [&str; 2] = ["enabled", "defer_loading"];

/// The name that an entry goes by, which a toolset has no key for.
pub(crate) fn name_of(json: &Object) -> Option<&str> {
    text(json, "name").or_else(|| toolset_name(json))
}

pub(super) fn toolset_name(json: &Object) -> Option<&str> {
    let (family, _) = text(json, "type")?.split_once("_toolset")?;
    Some(text(json, "mcp_server_name").unwrap_or(family))
}

/// Holds an entry to the rules of its `type`, and fills in what follows from that.
pub(crate) fn apply_rules_of_type(tool: &mut WireTool) -> Result<(), String> {
    let json = &tool.json;
    tool.facts.role = role(json);
    tool.facts.deferred |= tool.facts.role == Role::Mcp && defers_every_mcp_tool(json);
    let Some(row) = find_row(json) else {
        return Ok(());
    };
    check_fixed_name(row, json)?;
    row.check_keys(&given_keys(json))?;
    row.check_callers(tool.callers)?;
    check_values(json)?;
    configs(json).try_for_each(|(name, config)| check_config(name, config))?;
    if let Some(config) = json.get("default_config") {
        check_config("default_config", config)?;
    }
    if let Some(members) = row.members {
        let selection = selection(members, json);
        selection.check()?;
        tool.facts.deferred = selection.is_deferred();
    }
    let pins_tools = row.role == Role::Mcp && json.get("tools").is_some_and(Value::is_array);
    tool.beta = if pins_tools { Some(PINNED_MCP_TOOLS) } else { row.beta };
    Ok(())
}

pub(super) fn find_row(json: &Object) -> Option<&'static Row> {
    let kind = text(json, "type")?;
    ROWS.iter().find(|row| row.kind == kind)
}

fn text<'a>(json: &'a Object, key: &str) -> Option<&'a str> {
    json.get(key)?.as_str()
}

fn configs(json: &Object) -> impl Iterator<Item = (&String, &Value)> {
    json.get("configs").and_then(Value::as_object).into_iter().flatten()
}

/// It goes by the family, so that it holds for a `type` that is not in the table.
fn role(json: &Object) -> Role {
    match text(json, "type").unwrap_or_default() {
        kind if kind.starts_with("mcp_toolset") => Role::Mcp,
        kind if kind.starts_with("tool_search_tool_") => Role::Search,
        _ if json.contains_key("name") => Role::Named,
        _ => Role::Toolset,
    }
}

fn defers_every_mcp_tool(json: &Object) -> bool {
    let defaults = json.get("default_config").unwrap_or(&Value::Null);
    let flag = |config: &Value, key: &str| config[key].as_bool().or(defaults[key].as_bool());
    let all = configs(json).map(|(_, config)| config).chain([defaults]);
    let enabled: Vec<_> = all.filter(|config| flag(config, "enabled") != Some(false)).collect();
    !enabled.is_empty() && enabled.iter().all(|config| flag(config, "defer_loading") == Some(true))
}

fn check_fixed_name(row: &Row, json: &Object) -> Result<(), String> {
    match row.role.has_name().then_some(row.name) {
        fixed if text(json, "name") == fixed => Ok(()),
        Some(name) => Err(format!("`{}` must have the name \"{name}\"", row.kind)),
        None => Err(format!("`{}` must have no `name`", row.kind)),
    }
}

/// Those of the entry's keys that some tool takes and another does not.
fn given_keys(json: &Object) -> Vec<&'static str> {
    let is_given =
        |key: &&str| json.get(*key).is_some_and(|value| !value.is_null() && *value != false);
    let option_keys = OptionId::ALL.iter().filter_map(|option| option.top_key());
    option_keys.chain(CUSTOM_TOOL_KEYS).filter(is_given).collect()
}

fn check_values(json: &Object) -> Result<(), Text> {
    for &option in OptionId::ALL {
        let value = match option.place() {
            Place::Key(key) => json.get(key),
            Place::Inside(outer, key) => json.get(outer).and_then(|outer| outer.get(key)),
            Place::Members | Place::Elsewhere => None,
        };
        match value {
            Some(Value::Number(count)) => check_count(option, count.as_u64().unwrap_or(0))?,
            Some(Value::String(text)) => check_text(option, text)?,
            Some(Value::Array(items)) => {
                items
                    .iter()
                    .filter_map(Value::as_str)
                    .try_for_each(|item| check_text(option, item))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_config(member: &str, config: &Value) -> Result<(), Text> {
    for (key, value) in config.as_object().into_iter().flatten() {
        let mut message = Text::new();
        message.quoted(member.as_bytes()).push(" has the key ").quoted(key.as_bytes());
        if !MEMBER_KEYS.contains(&key.as_str()) {
            message.push("; a toolset's member takes only ").quoted_list(&MEMBER_KEYS);
            return Err(message);
        }
        if !value.is_boolean() && !value.is_null() {
            message.push(", which must be true or false");
            return Err(message);
        }
    }
    Ok(())
}

pub(super) fn selection<'a>(members: &'static Members, json: &'a Object) -> Selection<'a> {
    let mut selection = Selection::new(members);
    for (name, config) in configs(json) {
        let bit = selection.bits(&[name]);
        if config["enabled"] == true {
            selection.enabled |= bit;
        } else if config["enabled"] == false {
            selection.enabled &= !bit;
        }
        if config["defer_loading"] == true {
            selection.deferred |= bit;
        }
    }
    selection
}
