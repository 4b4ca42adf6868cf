//! One entry of the `tools` array: derived from a type, built in, or made at run time.

mod body;
pub mod builtin;
mod derived;
mod dynamic;
mod error;
mod facts;
mod raw;

pub(crate) use body::Body;
pub use body::Entry;
pub use derived::{Spec, State};
pub use dynamic::DynamicTool;
pub use error::DefinitionError;
pub(crate) use error::about;
pub(crate) use facts::{Facts, Role};

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::codec::{Decoder, InputError};
use crate::lint::budget::Budget;
use crate::text::Text;
use builtin::Builtin;
use derived::Custom;

/// How long a cache breakpoint lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ttl {
    /// `5m`, the API's default.
    FiveMinutes,
    /// `1h`. It must come before any `5m` breakpoint in the request.
    OneHour,
}

impl Ttl {
    pub(crate) fn cache_control(self) -> Value {
        match self {
            Ttl::FiveMinutes => json!({"type": "ephemeral"}),
            Ttl::OneHour => json!({"type": "ephemeral", "ttl": "1h"}),
        }
    }
}

/// One entry of the `tools` array, as a const: a [`Tool`](crate::Tool)'s or a [`builtin`]'s.
///
/// It holds a function that has schemars build the schema, which runs once, at first use.
///
/// ```
/// use tool_core::{Tool, ToolDefinition, Ttl};
///
/// /// Check that the server is up
/// #[derive(serde::Deserialize, schemars::JsonSchema, Tool)]
/// struct Ping;
///
/// const PING: ToolDefinition = Ping::DEFINITION.cached(Ttl::OneHour);
///
/// assert_eq!(PING.name(), "ping");
/// assert_eq!(PING.input_schema()["type"], "object");
/// assert_eq!(serde_json::json!(PING)["cache_control"]["ttl"], "1h");
/// ```
#[derive(Clone, Copy)]
pub struct ToolDefinition {
    source: Source,
    cache: Option<Ttl>,
    deferred: bool,
}

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "a const cannot box")]
enum Source {
    Custom(Custom),
    Builtin(Builtin),
    /// A custom tool that was given this option of built-in tools.
    Misconfigured(Custom, &'static str),
}

impl ToolDefinition {
    /// The name that calls of this tool have. For a toolset, the name of the set or the server.
    pub const fn name(&self) -> &'static str {
        match &self.source {
            Source::Custom(custom) | Source::Misconfigured(custom, _) => custom.spec.name,
            Source::Builtin(builtin) => builtin.name(),
        }
    }

    /// The description, which is empty for a built-in or raw entry.
    pub const fn description(&self) -> &'static str {
        match self.custom() {
            Some(custom) => custom.spec.description,
            None => "",
        }
    }

    /// The schema as it is sent, which is `null` for a built-in or raw entry.
    ///
    /// # Panics
    ///
    /// If a check that was left to first use fails. [`Tools::verify`](crate::Tools::verify)
    /// returns that error instead.
    #[track_caller]
    pub fn input_schema(&self) -> &'static Value {
        match self.custom().map(Custom::body) {
            None => &Value::Null,
            Some(Ok(body)) => &body.json["input_schema"],
            Some(Err(error)) => panic!("{error}"),
        }
    }

    /// The definition as an MCP server lists it: `name`, `description` and `inputSchema`.
    ///
    /// # Errors
    ///
    /// For a built-in tool, or if a check that was left to first use fails.
    pub fn to_mcp(&self) -> Result<Value, DefinitionError> {
        let name = self.name();
        let custom = self
            .custom()
            .ok_or_else(|| DefinitionError::of_tool(name, "a built-in tool has no schema"))?;
        let schema = &custom.body()?.json["input_schema"];
        Ok(json!({"name": name, "description": self.description(), "inputSchema": schema}))
    }

    /// Puts a cache breakpoint after this entry, which caches it and all before it.
    #[must_use]
    pub const fn cached(mut self, ttl: Ttl) -> Self {
        self.cache = Some(ttl);
        self
    }

    /// Sets `defer_loading`, so that the model sees this tool only once tool search finds it.
    ///
    /// On a toolset, it defers every member.
    #[must_use]
    pub const fn deferred(mut self) -> Self {
        match &mut self.source {
            Source::Builtin(builtin) => builtin.defer(),
            _ => self.deferred = true,
        }
        self
    }

    #[inline]
    pub(crate) fn decoder(&self) -> Result<Decoder, InputError> {
        self.custom().expect("only a derived tool reads calls").codec().decoder()
    }

    pub(crate) const fn is_cached(&self) -> bool {
        self.cache.is_some()
    }

    pub(crate) const fn custom(&self) -> Option<&Custom> {
        match &self.source {
            Source::Custom(custom) | Source::Misconfigured(custom, _) => Some(custom),
            Source::Builtin(_) => None,
        }
    }

    /// What the array's rules need to know, as far as the compiler can tell.
    pub(crate) const fn facts(&self) -> Facts<'static> {
        let (role, deferred, strict) = match &self.source {
            Source::Builtin(builtin) => builtin.traits(),
            Source::Custom(custom) | Source::Misconfigured(custom, _) => {
                let strict = custom.spec.strict;
                let spent = if strict { Some(Budget::of_tool(custom.spec.shape)) } else { None };
                (Role::Named, self.deferred, spent)
            }
        };
        Facts { name: self.name(), role, cache: self.cache, deferred, strict }
    }

    /// What is wrong with the options that it was given.
    pub(crate) const fn problem(&self) -> Option<Text> {
        match &self.source {
            Source::Custom(_) => None,
            Source::Builtin(builtin) => builtin.problem(),
            Source::Misconfigured(_, option) => Some(Text::of(&[
                "`",
                option,
                "` is set this way on built-in tools only; a derived tool takes `#[tool(...)]`",
            ])),
        }
    }

    pub(crate) fn entry(&self) -> Result<Entry, DefinitionError> {
        if let Some(problem) = self.problem() {
            return Err(DefinitionError::of_tool(self.name(), problem.as_str()));
        }
        let body = match &self.source {
            Source::Builtin(builtin) => Arc::new(builtin.body()?),
            Source::Custom(custom) | Source::Misconfigured(custom, _) => custom.body()?.clone(),
        };
        Entry::new(body, self.cache, self.deferred)
    }
}

impl Serialize for ToolDefinition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entry().map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl fmt::Debug for ToolDefinition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("ToolDefinition").field("name", &self.name()).finish_non_exhaustive()
    }
}
