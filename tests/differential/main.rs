//! The checker beside `jsonschema`, serde and the JSON Schema test suite.
