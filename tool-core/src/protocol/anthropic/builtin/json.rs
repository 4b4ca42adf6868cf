//! A built-in tool's options as JSON.

use serde_json::{Value, json};

use super::BuiltinTool;
use super::options::{OptionId, Place, Setting};
use super::raw::toolset_name;
use super::toolset::{Members, Selection};
use crate::protocol::anthropic::wire::WireTool;
use crate::spec::DefinitionError;
use crate::text::Text;

impl BuiltinTool {
    /// The entry is then read as any JSON is, since `json_options` can add any key to it.
    pub(crate) fn render(&self) -> Result<WireTool, DefinitionError> {
        let refuse = |cause: String| DefinitionError::of_tool(self.name(), cause);
        self.check().map_err(|message| refuse(message.into()))?;
        let mut tool = WireTool::of_json(self.to_json().map_err(refuse)?)?;
        if *tool.name != *self.name() {
            let mut cause = Text::of(&["its JSON text is of the toolset "]);
            cause.quoted(tool.name.as_bytes()).push("; give `builtin::raw` that name");
            return Err(refuse(cause.into()));
        }
        if let Some(Setting::Text(header)) = self.setting(OptionId::Beta) {
            tool.beta = Some(header);
        }
        Ok(tool)
    }

    pub(super) fn to_json(self) -> Result<Value, String> {
        let mut json = json!({});
        if !self.row.kind.is_empty() {
            json["type"] = self.row.kind.into();
        }
        if self.row.role.has_name() {
            json["name"] = self.name.into();
        }
        for option in OptionId::ALL {
            let Some(setting) = self.setting(*option) else { continue };
            match option.place() {
                Place::Key(key) => json[key] = setting.to_json()?,
                Place::Inside(outer, key) => {
                    if outer == "user_location" {
                        json[outer]["type"] = "approximate".into();
                    }
                    json[outer][key] = setting.to_json()?;
                }
                Place::Members | Place::Elsewhere => {}
            }
        }
        match self.row.members.zip(self.selection()) {
            Some((members, selection)) => write_client_members(members, selection, &mut json),
            None => self.write_mcp_members(&mut json),
        }
        if let Some(text) = self.setting(OptionId::JsonOptions) {
            add_json_options(text.to_json()?, &mut json)?;
        }
        Ok(json)
    }

    fn write_mcp_members(&self, json: &mut Value) {
        if self.has(OptionId::Only) {
            json["default_config"]["enabled"] = false.into();
        }
        if self.defers_every_member {
            json["default_config"]["defer_loading"] = true.into();
        }
        for (option, key, value) in [
            (OptionId::Only, "enabled", true),
            (OptionId::Enable, "enabled", true),
            (OptionId::Disable, "enabled", false),
            (OptionId::Defer, "defer_loading", true),
        ] {
            for name in self.list(option) {
                json["configs"][name][key] = value.into();
            }
        }
    }
}

impl Setting {
    fn to_json(self) -> Result<Value, String> {
        Ok(match self {
            Setting::On => true.into(),
            Setting::Count(count) => count.into(),
            Setting::Text(text) => text.into(),
            Setting::List(list) => list.into(),
            Setting::Json(text) => serde_json::from_str(text.trim_start_matches('\u{feff}'))
                .map_err(|error| format!("its JSON text does not parse: {error}"))?,
        })
    }
}

/// Writes only what differs from the toolset's defaults.
fn write_client_members(members: &'static Members, chosen: Selection, json: &mut Value) {
    let defaults = Selection::new(members);
    for (index, name) in members.names.iter().enumerate() {
        let is_among = |bits: u64| bits >> index & 1 == 1;
        if is_among(chosen.enabled) != is_among(defaults.enabled) {
            json["configs"][name]["enabled"] = is_among(chosen.enabled).into();
        }
        if is_among(chosen.enabled & chosen.deferred) {
            json["configs"][name]["defer_loading"] = true.into();
        }
    }
}

fn add_json_options(options: Value, json: &mut Value) -> Result<(), String> {
    let members = options.as_object().ok_or("its JSON text must be an object")?;
    if toolset_name(members).is_some()
        && let Value::Object(json) = json
    {
        json.shift_remove("name");
    }
    merge(json, "", options)
}

/// Adds the user's JSON text to what the options gave, none of which it may change.
fn merge(known: &mut Value, key: &str, added: Value) -> Result<(), String> {
    match (known, added) {
        (Value::Object(known), Value::Object(added)) => {
            for (key, value) in added {
                match known.get_mut(&key) {
                    Some(known) => merge(known, &key, value)?,
                    None => drop(known.insert(key, value)),
                }
            }
            Ok(())
        }
        (known, added) if *known == added => Ok(()),
        _ => Err(format!("its JSON text gives another `{key}` than it already has")),
    }
}
