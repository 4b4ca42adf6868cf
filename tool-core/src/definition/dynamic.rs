use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::derived::check_examples;
use super::raw::is_example;
use super::{Body, DefinitionError, Entry, Ttl};
use crate::codec::{Decoder, ForeignCodec, InputError};
use crate::json::Read;
use crate::schema::{self, Outcome};
use crate::text::clean_into;

/// A tool whose schema arrives at run time, such as one from an MCP server.
///
/// It is held to the same rules as a derived tool, and its schema is slimmed without changing
/// which inputs it accepts. The one exception is an integer bound at or past 2^53, which the API
/// cannot read: it is not sent, and [`check`](Self::check) still enforces it. Clones share the
/// schema.
///
/// ```
/// use serde_json::json;
/// use tool_core::DynamicTool;
///
/// let schema = json!({"type": "object", "properties": {"page": {"type": "integer", "minimum": 1}}});
/// let tool = DynamicTool::new("list_issues", "List the open issues", &schema)?;
///
/// assert_eq!(tool.check(&json!({"page": "2"}))?, json!({"page": 2}));
/// assert!(tool.check(&json!({"page": 0})).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct DynamicTool {
    body: Arc<Body>,
    /// Read from the schema as it came, which strict mode may since have loosened.
    codec: Arc<ForeignCodec>,
    cache: Option<Ttl>,
    deferred: bool,
    unknown_keys: bool,
    repair: bool,
}

const AS_VALUE: Read<Value> = |reader| Ok(reader.to_value());

impl DynamicTool {
    /// A tool with this JSON Schema. An empty description is left out.
    ///
    /// # Errors
    ///
    /// If the API would refuse the name or the schema; if the schema is over 4 MiB or 128 levels;
    /// or if its references dangle or loop.
    pub fn new(name: &str, description: &str, schema: &Value) -> Result<Self, DefinitionError> {
        let refuse = |cause| DefinitionError::of_tool(name, cause);
        let slimmed = schema::adopt(schema).map_err(refuse)?;
        // An input is an object, whatever else the root allows.
        let mut root = Cow::Borrowed(schema);
        if schema["type"] != "object" {
            root.to_mut()["type"] = "object".into();
        }
        let codec = ForeignCodec::new(&root).map_err(refuse)?;
        let mut json = Map::from_iter([("name".into(), name.into())]);
        match clean_into(description, &mut vec![0; description.len()]) {
            "" => {}
            description => drop(json.insert("description".into(), description.into())),
        }
        json.insert("input_schema".into(), slimmed);
        Ok(DynamicTool {
            body: Arc::new(Body::new(json, name)?),
            codec: Arc::new(codec),
            cache: None,
            deferred: false,
            unknown_keys: false,
            repair: true,
        })
    }

    /// The tool's name.
    pub fn name(&self) -> &str {
        &self.body.name
    }

    /// The schema as it is sent.
    pub fn input_schema(&self) -> &Value {
        &self.body.json["input_schema"]
    }

    /// Sets `input_examples`.
    ///
    /// # Errors
    ///
    /// If one is empty or does not fit the schema.
    pub fn examples(
        self,
        examples: impl IntoIterator<Item = Value>,
    ) -> Result<Self, DefinitionError> {
        let examples = Vec::from_iter(examples);
        let codec = self.codec.clone();
        self.edit(|json| {
            if let Some(index) = examples.iter().position(|it| !is_example(it)) {
                return Err(format!("example {} must be an object with a key", index + 1));
            }
            codec.decoder().check_examples(&examples)?;
            match examples.is_empty() {
                true => json.shift_remove("input_examples"),
                false => json.insert("input_examples".into(), examples.into()),
            };
            recheck_examples(json)
        })
    }

    /// Sets `strict`, and moves the constraints that it cannot carry into descriptions.
    ///
    /// # Errors
    ///
    /// If the schema has something that strict mode cannot express, such as a map.
    pub fn strict(self) -> Result<Self, DefinitionError> {
        self.edit(|json| {
            json.insert("strict".into(), true.into());
            schema::make_strict(&mut json["input_schema"], true)?;
            recheck_examples(json)
        })
    }

    /// Sets `allowed_callers`.
    ///
    /// # Errors
    ///
    /// For an unknown caller, or for code execution on a strict or recursive tool.
    pub fn allowed_callers(self, callers: &[&str]) -> Result<Self, DefinitionError> {
        self.set("allowed_callers", callers.into())
    }

    /// Sets `eager_input_streaming`.
    #[must_use]
    pub fn eager_input_streaming(self, eager: bool) -> Self {
        self.set("eager_input_streaming", eager.into()).expect("no rule is about this key")
    }

    /// Puts a cache breakpoint after this entry.
    #[must_use]
    pub fn cached(self, ttl: Ttl) -> Self {
        DynamicTool { cache: Some(ttl), ..self }
    }

    /// Sets `defer_loading`.
    #[must_use]
    pub fn deferred(self) -> Self {
        DynamicTool { deferred: true, ..self }
    }

    /// Lets an input have keys that the schema neither lists nor forbids.
    #[must_use]
    pub fn allow_unknown_keys(self) -> Self {
        DynamicTool { unknown_keys: true, ..self }
    }

    /// Refuses slips such as `"12"` for 12, instead of repairing them.
    #[must_use]
    pub fn no_repair(self) -> Self {
        DynamicTool { repair: false, ..self }
    }

    /// The parts of the schema that [`check`](Self::check) cannot enforce, in words.
    pub fn unenforced(&self) -> impl ExactSizeIterator<Item = &str> {
        self.codec.unenforced().collect::<Vec<_>>().into_iter()
    }

    /// Checks an input as [`Tool::from_value`](crate::Tool::from_value) does, and returns it with
    /// any repairs.
    ///
    /// # Errors
    ///
    /// With every problem that the input has.
    pub fn check(&self, input: &Value) -> Result<Value, InputError> {
        self.decoder().decode_value(input, AS_VALUE)
    }

    /// The same for an input's JSON text.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check), and if the text is cut off or is not JSON.
    pub fn check_json(&self, input: &str) -> Result<Value, InputError> {
        self.decoder().decode_text(input, AS_VALUE)
    }

    fn decoder(&self) -> Decoder {
        Decoder {
            allow_unknown_keys: self.unknown_keys,
            repair: self.repair,
            ..self.codec.decoder()
        }
    }

    fn set(self, key: &str, value: Value) -> Result<Self, DefinitionError> {
        self.edit(|json| {
            json.insert(key.into(), value);
            Ok(())
        })
    }

    fn edit(
        self,
        change: impl FnOnce(&mut Map<String, Value>) -> Outcome,
    ) -> Result<Self, DefinitionError> {
        let mut json = self.body.json.clone();
        change(&mut json).map_err(|cause| DefinitionError::of_tool(self.name(), cause))?;
        Ok(DynamicTool { body: Arc::new(Body::new(json, self.name())?), ..self })
    }

    pub(crate) fn entry(&self) -> Result<Entry, DefinitionError> {
        Entry::new(self.body.clone(), self.cache, self.deferred)
    }
}

fn recheck_examples(json: &Map<String, Value>) -> Outcome {
    let examples = json.get("input_examples").and_then(Value::as_array);
    examples.map_or(Ok(()), |examples| check_examples(examples, &json["input_schema"]))
}

impl Serialize for DynamicTool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entry().map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl fmt::Debug for DynamicTool {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("DynamicTool").field("name", &self.name()).finish_non_exhaustive()
    }
}
