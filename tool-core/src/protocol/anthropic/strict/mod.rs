//! What Claude's strict mode takes. The rewriting and the check of raw entries read this one
//! table. What no strict mode can express is `schema::Construct`, which the compiler looks for too.

mod budget;
mod compare;
#[allow(missing_docs)]
pub(crate) mod lint;

pub(crate) use budget::Budget;

use serde_json::Value;

use crate::schema::{self, Subset, Takes};

pub(super) const SUBSET: Subset = Subset {
    keywords: &[
        ("title", Takes::Any),
        ("default", Takes::Any),
        ("format", Takes::OneOf(FORMATS)),
        ("pattern", Takes::Text(tool_core_shared::fits_strict)),
        ("minItems", Takes::AtMost(1)),
    ],
    // Models up to 5.5 write keys in schema order, and can lose an optional one that comes first.
    required_first: true,
};

const FORMATS: &[&str] =
    &["date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid"];

/// Sees that a valid schema, which is sent untouched, already keeps to strict mode.
pub(super) fn check_schema(schema: &Value) -> Result<(), String> {
    if schema::is_recursive(schema) {
        return Err("strict mode cannot express a recursive schema; remove `strict`".into());
    }
    SUBSET.check(schema).map_err(|cause| {
        format!("{cause}; `DynamicTool::strict` rewrites a schema for strict mode")
    })
}
