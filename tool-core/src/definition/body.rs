//! An entry once it is JSON, whatever it came from.

use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use super::{DefinitionError, Facts, Role, Ttl, builtin};
use crate::compile::root;
use crate::json::Document;
use crate::schema;

/// An entry's JSON, which arrays share.
pub(crate) struct Body {
    pub(crate) json: Map<String, Value>,
    pub(crate) name: Arc<str>,
    pub(crate) beta: Option<&'static str>,
    facts: Facts<'static>,
}

impl Body {
    /// Reads the facts from the JSON itself, so that they hold for raw JSON too.
    pub(super) fn new(json: Map<String, Value>, name: &str) -> Result<Body, DefinitionError> {
        let refuse = |cause: &str| DefinitionError::of_tool(name, cause);
        let is_set = |key| json.get(key).is_some_and(|it| *it == true);
        let schema = json.get("input_schema");
        let ttl = |control: &Value| match control["ttl"].as_str() {
            Some("1h") => Ttl::OneHour,
            _ => Ttl::FiveMinutes,
        };
        let mut facts = Facts {
            cache: json.get("cache_control").filter(|it| !it.is_null()).map(ttl),
            deferred: is_set("defer_loading"),
            strict: is_set("strict").then(|| schema::budget(schema.unwrap_or(&Value::Null))),
            ..Facts::NONE
        };
        let beta = builtin::examine(&json, &mut facts).map_err(|cause| refuse(&cause))?;
        let callers = callers(&json).and_then(|callers| {
            root::callers(&callers, is_set("strict"), schema.is_some_and(schema::is_recursive))
        });
        if let Some(problem) = json.get("name").and_then(|_| root::name(name)).or(callers) {
            return Err(refuse(problem.as_str()));
        }
        Ok(Body { json, name: name.into(), beta, facts })
    }

    /// An entry that the user wrote as JSON, which is sent as it is.
    pub(super) fn of_json(json: Value) -> Result<Body, DefinitionError> {
        let shallow = Document::of(&json).is_ok();
        let (Value::Object(json), true) = (json, shallow) else {
            return Err(DefinitionError::new("an entry must be an object of at most 128 levels"));
        };
        let name = builtin::name_of(&json)
            .ok_or_else(|| DefinitionError::new("an entry needs a `name`, or a toolset's `type`"))?
            .to_owned();
        if let Some(Err(cause)) = json.get("input_schema").map(schema::admit_as_it_is) {
            return Err(DefinitionError::of_tool(&name, cause));
        }
        Body::new(json, &name)
    }

    pub(crate) fn callers(&self) -> Vec<&str> {
        callers(&self.json).unwrap_or(vec!["direct"])
    }
}

fn callers(json: &Map<String, Value>) -> Option<Vec<&str>> {
    let callers = json.get("allowed_callers")?.as_array()?;
    Some(callers.iter().map(|caller| caller.as_str().unwrap_or_default()).collect())
}

/// A body, with what belongs to its place in one array.
#[derive(Clone)]
pub struct Entry {
    pub(crate) body: Arc<Body>,
    pub(crate) cache: Option<Ttl>,
    deferred: bool,
}

impl Entry {
    pub(super) fn new(
        body: Arc<Body>,
        cache: Option<Ttl>,
        deferred: bool,
    ) -> Result<Entry, DefinitionError> {
        let entry = Entry { cache: cache.or(body.facts.cache), body, deferred };
        match entry.facts().problem() {
            Some(problem) => Err(DefinitionError::of_tool(&entry.body.name, problem.as_str())),
            None => Ok(entry),
        }
    }

    pub(crate) fn of_json(json: Value) -> Result<Entry, DefinitionError> {
        Entry::new(Arc::new(Body::of_json(json)?), None, false)
    }

    pub(crate) fn facts(&self) -> Facts<'_> {
        let Body { name, facts, .. } = &*self.body;
        Facts { name, cache: self.cache, deferred: self.deferred || facts.deferred, ..*facts }
    }

    /// What no two entries may share.
    pub(crate) fn key(&self) -> (bool, Arc<str>) {
        (self.body.facts.role == Role::Mcp, self.body.name.clone())
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let added = [
            self.deferred.then_some(("defer_loading", Value::Bool(true))),
            self.cache.map(|ttl| ("cache_control", ttl.cache_control())),
        ];
        let added = || added.iter().flatten();
        let kept = || self.body.json.iter().filter(|(key, _)| added().all(|(new, _)| key != new));
        let mut map = serializer.serialize_map(Some(kept().count() + added().count()))?;
        kept().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        added().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}
