//! The keywords that constrain a value.

use serde_json::Value;

use super::Reader;
use crate::format::Format;
use crate::json::{Number, kind};
use crate::schema::keywords::{get, text};
use crate::schema::{Map, Outcome};
use crate::shape::{Pattern, Rule};
use crate::text::Text;

/// What one tool's patterns may take together, in bytes of table.
pub(super) const PATTERN_ROOM: usize = 16 << 20;

impl<'a> Reader<'a, '_> {
    pub(super) fn rules(&mut self, schema: &'a Map) -> Outcome<Vec<Rule>> {
        let number = |keyword| get(schema, keyword)?.as_number().and_then(Number::of);
        let count = |keyword| Some(get(schema, keyword)?.as_f64()? as u64);
        let mut rules = Vec::new();
        if let (min @ Some(_), max) | (min, max @ Some(_)) = (number("minimum"), number("maximum"))
        {
            rules.push(Rule::Range(min, max));
        }
        rules.extend(number("exclusiveMinimum").map(Rule::Above));
        rules.extend(number("exclusiveMaximum").map(Rule::Below));
        rules.extend(number("multipleOf").map(Rule::MultipleOf));
        for (kinds, min, max) in [
            (kind::STRING, count("minLength"), count("maxLength")),
            (kind::ARRAY, count("minItems"), count("maxItems")),
            (kind::OBJECT, count("minProperties"), count("maxProperties")),
        ] {
            if min.or(max).is_some() {
                rules.push(Rule::Length {
                    kinds,
                    min: min.unwrap_or(0),
                    max: max.unwrap_or(u64::MAX),
                });
            }
        }
        if let Some(source) = text(schema, "pattern") {
            rules.extend(self.pattern(source)?.map(Rule::Pattern));
        }
        rules.extend(
            text(schema, "format")
                .and_then(Format::named)
                .filter(|_| self.formats)
                .map(Rule::Format),
        );
        if get(schema, "uniqueItems") == Some(&Value::Bool(true)) {
            rules.push(Rule::Unique);
        }
        if let Some(keys) = get(schema, "propertyNames") {
            rules.push(Rule::Keys(self.boxed(keys)?));
        }
        if let Some(ruled_out) = get(schema, "not") {
            rules.extend(self.exact(ruled_out)?.map(Rule::Not));
        }
        if let Some(item) = get(schema, "contains") {
            let (min, max) =
                (count("minContains").unwrap_or(1), count("maxContains").unwrap_or(u64::MAX));
            rules.extend(self.exact(item)?.map(|shape| Rule::Contains { shape, min, max }));
        }
        for keyword in ["dependencies", "additionalItems"] {
            if get(schema, keyword).is_some() {
                self.cannot_enforce(format!("`{keyword}`, from an older draft"), false);
            }
        }
        Ok(rules)
    }

    /// `None` for a valid pattern that no table can run.
    pub(super) fn pattern(&mut self, source: &str) -> Outcome<Option<Pattern>> {
        let room = self.workshop.pattern_room.min(tool_core_shared::LARGEST_TABLE);
        let compiled = tool_core_shared::compile(source, room);
        let mut named = Text::of(&["the pattern "]);
        named.quoted(source.as_bytes());
        match compiled {
            Ok(table) => {
                self.workshop.pattern_room -= table.len().min(room);
                Ok(Some(Pattern {
                    source: self.arena().str(source),
                    table: self.arena().slice(table),
                }))
            }
            Err(tool_core_shared::Error::Syntax(cause)) => {
                Err(format!("{} does not parse: {cause}", named.as_str()))
            }
            Err(cause) => {
                // Giving up took as long as a table of that size.
                if matches!(cause, tool_core_shared::Error::TooLarge) {
                    self.workshop.pattern_room -= room;
                }
                self.cannot_enforce(format!("{} ({cause})", named.as_str()), true);
                Ok(None)
            }
        }
    }
}
