//! One version of a built-in tool, and the check of its calls.

use std::sync::OnceLock;

use serde_json::{Map, Value, json};

use super::action::{Action, Arguments, Parameter};
use crate::codec::ForeignCodec;
use crate::text::Text;
use crate::{InputError, ProblemKind, ToolUse};

pub(super) struct Version {
    actions: &'static [Action],
    /// The key that names the action, where the call's own name does not.
    tag: Option<&'static str>,
    differences: &'static [Difference],
    codecs: OnceLock<Codecs>,
}

/// How a version differs from the declaration of its type.
pub(super) enum Difference {
    NoActions(&'static [&'static str]),
    NoKey {
        actions: &'static [&'static str],
        key: &'static str,
    },
    /// The field is an `Option` for the sake of another version.
    Required {
        actions: &'static [&'static str],
        key: &'static str,
    },
    Alias {
        actions: &'static [&'static str],
        key: &'static str,
        alias: &'static str,
    },
    /// The key takes no fraction, in any action.
    Integer {
        key: &'static str,
    },
}

struct Codecs {
    /// Checks the tag alone.
    tag: Option<ForeignCodec>,
    by_action: Vec<(&'static str, ForeignCodec)>,
}

impl Version {
    /// A version whose input names its action under `tag`.
    pub(super) const fn tagged(
        tag: &'static str,
        actions: &'static [Action],
        differences: &'static [Difference],
    ) -> Self {
        Version { actions, tag: Some(tag), differences, codecs: OnceLock::new() }
    }

    /// A version whose calls have the name of their action.
    pub(super) const fn named(
        actions: &'static [Action],
        differences: &'static [Difference],
    ) -> Self {
        Version { actions, tag: None, differences, codecs: OnceLock::new() }
    }

    /// Checks a call against the schema of its action.
    pub(super) fn check(&self, call: &ToolUse) -> Result<Arguments, InputError> {
        let codecs = self.codecs.get_or_init(|| self.build_codecs());
        let action = match self.tag.zip(codecs.tag.as_ref()) {
            Some((tag, codec)) => checked_input(codec, call)?.swap_remove(tag).unwrap_or_default(),
            None => call.name().into(),
        };
        let Some((action, codec)) = codecs.by_action.iter().find(|(name, _)| action == *name)
        else {
            return Err(not_offered(call.name(), &[]));
        };
        let mut arguments = Arguments { action, values: checked_input(codec, call)? };
        self.resolve_aliases(&mut arguments)?;
        Ok(arguments)
    }

    /// The same for a toolset, of which a member that is turned off may still be called.
    pub(super) fn check_member(
        &self,
        call: &ToolUse,
        enabled: &[&str],
    ) -> Result<Arguments, InputError> {
        if !enabled.contains(&call.name()) {
            return Err(not_offered(call.name(), enabled));
        }
        self.check(call)
    }

    fn resolve_aliases(&self, arguments: &mut Arguments) -> Result<(), InputError> {
        for difference in self.differences {
            if let Difference::Alias { actions, key, alias } = difference
                && actions.contains(&arguments.action)
                && let Some(value) = arguments.values.swap_remove(*alias)
                && !value.is_null()
            {
                let replaced = arguments.values.insert(key.to_string(), value);
                if replaced.is_some_and(|replaced| !replaced.is_null()) {
                    let message =
                        format!("`{key}` and `{alias}` are one argument; give only `{key}`");
                    return Err(InputError::whole(ProblemKind::Duplicate, message));
                }
            }
        }
        Ok(())
    }

    fn offered_actions(&self) -> impl Iterator<Item = &'static Action> {
        self.actions.iter().filter(|action| {
            !self.differences.iter().any(|difference| {
                matches!(difference, Difference::NoActions(names) if names.contains(&action.name))
            })
        })
    }

    fn action_names(&self) -> impl Iterator<Item = &'static str> {
        self.offered_actions().map(|action| action.name)
    }

    fn build_codecs(&self) -> Codecs {
        let tag = self.tag.map(|tag| {
            codec(json!({
                "type": "object",
                "properties": {tag: {"enum": Value::from_iter(self.action_names())}},
                "required": [tag],
                "additionalProperties": true,
            }))
        });
        let by_action =
            self.offered_actions().map(|action| (action.name, codec(self.schema(action))));
        Codecs { tag, by_action: by_action.collect() }
    }

    fn schema(&self, action: &Action) -> Value {
        let mut object = ObjectSchema::default();
        if let Some(tag) = self.tag {
            object.add(tag, json!({"enum": [action.name]}), true);
        }
        for parameter in action.parameters {
            self.add_parameter(&mut object, action.name, parameter);
        }
        json!({
            "type": "object",
            "properties": object.properties,
            "required": object.required,
            "additionalProperties": false,
        })
    }

    fn add_parameter(&self, object: &mut ObjectSchema, action: &str, parameter: &Parameter) {
        let mut schema = (parameter.schema)();
        if let Some(bounds) = &parameter.bounds {
            schema["minimum"] = Value::from(*bounds.start());
            schema["maximum"] = Value::from(*bounds.end());
        }
        let mut is_required = parameter.is_required;
        let is_about = |actions: &[&str], key| actions.contains(&action) && key == parameter.key();
        for difference in self.differences {
            match *difference {
                Difference::NoKey { actions, key } if is_about(actions, key) => return,
                Difference::Required { actions, key } if is_about(actions, key) => {
                    is_required = true
                }
                Difference::Alias { actions, key, alias } if is_about(actions, key) => {
                    is_required = false;
                    object.add(alias, schema.clone(), false);
                }
                Difference::Integer { key } if key == parameter.key() => {
                    schema["type"] = "integer".into();
                }
                _ => {}
            }
        }
        object.add(parameter.key(), schema, is_required);
    }
}

#[derive(Default)]
struct ObjectSchema {
    properties: Map<String, Value>,
    required: Vec<&'static str>,
}

impl ObjectSchema {
    /// An optional key also takes `null`, as in the official SDKs' types.
    fn add(&mut self, key: &'static str, schema: Value, is_required: bool) {
        if is_required {
            self.required.push(key);
            self.properties.insert(key.into(), schema);
        } else {
            self.properties.insert(key.into(), json!({"anyOf": [schema, {"type": "null"}]}));
        }
    }
}

fn codec(schema: Value) -> ForeignCodec {
    ForeignCodec::new(&schema).expect("the schema of a built-in tool is supported")
}

fn checked_input(codec: &ForeignCodec, call: &ToolUse) -> Result<Map<String, Value>, InputError> {
    let input = call.input_within_limits()?;
    match codec.decoder().decode(input, |reader| Ok(reader.to_value()))? {
        Value::Object(values) => Ok(values),
        _ => unreachable!("the schema takes only objects"),
    }
}

fn not_offered(name: &str, offered: &[&str]) -> InputError {
    let mut message = Text::of(&["there is no action "]);
    message.quoted(name.as_bytes());
    if !offered.is_empty() {
        message.push("; the actions are ").push(&offered.join(", "));
    }
    InputError::whole(ProblemKind::Mismatch, message.as_str().into())
}
