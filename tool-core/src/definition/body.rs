//! An entry once it is JSON, whatever it came from.

use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use super::{DefinitionError, Facts, Role, Ttl, builtin};
use crate::lint::root;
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
            None | Some("5m") => Ttl::FiveMinutes,
            Some(_) => Ttl::OneHour,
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
    /// A breakpoint in place of any that the body has.
    pub(crate) cache: Option<Ttl>,
    deferred: bool,
}

impl Entry {
    pub(super) fn new(
        body: Arc<Body>,
        cache: Option<Ttl>,
        deferred: bool,
    ) -> Result<Entry, DefinitionError> {
        let entry = Entry { body, cache, deferred };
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
        let (cache, deferred) = (self.cache.or(facts.cache), self.deferred || facts.deferred);
        Facts { name, cache, deferred, ..*facts }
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
        kept().try_for_each(|(key, value)| map.serialize_entry(key, &Plain(value)))?;
        added().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}

/// Writes numbers as numbers. If any crate in the build turns on serde_json's
/// `arbitrary_precision`, a `Value` writes them as structs that only serde_json understands.
struct Plain<'a>(&'a Value);

impl Serialize for Plain<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Array(items) => serializer.collect_seq(items.iter().map(Plain)),
            Value::Object(members) => {
                serializer.collect_map(members.iter().map(|(key, value)| (key, Plain(value))))
            }
            Value::Number(number) => match (number.as_u64(), number.as_i64(), number.as_f64()) {
                (Some(whole), ..) => serializer.serialize_u64(whole),
                (_, Some(whole), _) => serializer.serialize_i64(whole),
                (.., Some(float)) => serializer.serialize_f64(float),
                _ => number.serialize(serializer),
            },
            other => other.serialize(serializer),
        }
    }
}
