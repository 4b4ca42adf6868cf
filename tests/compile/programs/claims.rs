//! `like` and `values`: the compiler takes the user's word, and first use the schema's.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use tool_core::{Tool, ToolType};

/// As from another crate.
#[derive(Debug, Deserialize, PartialEq)]
struct Decimal(String);

impl JsonSchema for Decimal {
    fn schema_name() -> Cow<'static, str> {
        "Decimal".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "pattern": "^[0-9.]+$", "description": "A decimal"})
    }
}

#[derive(Debug, Deserialize, PartialEq, ToolType)]
#[tool(values = ["pending", "in_progress"])]
struct Status(String);

impl JsonSchema for Status {
    fn schema_name() -> Cow<'static, str> {
        "Status".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        statuses(generator)
    }
}

fn statuses(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"type": "string", "enum": ["pending", "in_progress"], "description": "A status"})
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[tool(like = Vec<T>)]
struct Many<T>(Vec<T>);

/// Place an order
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(strict, example = {"price": "1.50", "status": "pending", "fees": ["2"], "sizes": [1]})]
#[tool(example = {"price": "1", "limit": "2", "status": "pending", "next": "in_progress"})]
struct Order {
    #[tool(like = String)]
    price: Decimal,
    #[tool(like = Option<String>)]
    limit: Option<Decimal>,
    #[tool(like = Option<Vec<String>>)]
    fees: Option<Vec<Decimal>>,
    status: Status,
    #[serde(default)]
    #[schemars(schema_with = "statuses")]
    #[tool(values = ["pending", "in_progress"])]
    next: Option<String>,
    sizes: Option<Many<u8>>,
}

#[derive(Deserialize, JsonSchema)]
struct Amount {
    value: Decimal,
}

#[derive(Deserialize, JsonSchema, ToolType)]
struct AmountAsText {
    /// How much
    value: String,
}

#[derive(tool_core::Toolbox)]
enum Call {
    Order(Order),
    /// Pay an amount
    #[tool(name = "pay", like = AmountAsText, strict, example = {"value": "2"})]
    Pay(Amount),
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tool_core::{ToolUse, Toolbox, tools};

    use super::*;

    #[test]
    fn the_real_schema_is_sent() {
        Call::TOOLS.verify().unwrap();
        let schema = Order::DEFINITION.input_schema();
        assert_eq!(schema["required"], json!(["price", "status"]));
        assert_eq!(schema["properties"]["limit"]["type"], "string");
        assert_eq!(schema["properties"]["price"]["pattern"], "^[0-9.]+$");
        assert_eq!(schema["properties"]["status"]["enum"], json!(["pending", "in_progress"]));
    }

    #[test]
    fn the_real_schema_rules_calls() {
        let order = Order::from_json(r#"{"price": "3", "status": "pending", "limit": null}"#);
        assert_eq!(order.unwrap().price, Decimal("3".into()));
        assert!(Order::from_json(r#"{"price": "three", "status": "pending"}"#).is_err());
        assert!(Order::from_json(r#"{"price": "3", "status": "done"}"#).is_err());
        let pay = |value| Call::from_call(&ToolUse::new("toolu_1", "pay", json!({"value": value})));
        assert!(matches!(pay("2"), Ok(Call::Pay(_))));
        assert!(pay("two").is_err());
    }

    #[derive(ToolType)]
    struct Empty {}

    /// What first use says of a tool with this field and these examples.
    macro_rules! refusal {
        (#[tool($($claim:tt)*)] $type:ty $(, $example:tt)?) => {{
            /// A tool
            #[derive(Deserialize, JsonSchema, Tool)]
            #[tool($(example = $example)?)]
            struct Claimed {
                #[tool($($claim)*)]
                field: $type,
            }
            serde_json::to_string(&tools![Claimed]).unwrap_err().to_string()
        }};
    }

    #[test]
    fn allowing_one_fields_pattern_allows_no_other() {
        #[derive(Deserialize, JsonSchema)]
        struct Plain(#[schemars(regex(pattern = "^(?!-)"))] String);

        /// A tool
        #[derive(Deserialize, JsonSchema, Tool)]
        struct One {
            /// A name
            #[schemars(regex(pattern = "^(?!_)"))]
            #[tool(allow(unenforced_pattern))]
            name: String,
        }

        /// Another
        #[derive(Deserialize, JsonSchema, Tool)]
        struct Two {
            /// A name
            #[schemars(regex(pattern = "^(?!_)"))]
            #[tool(allow(unenforced_pattern))]
            name: String,
            flag: Plain,
        }

        tools![One].verify().unwrap();
        assert!(tools![Two].verify().unwrap_err().to_string().contains("pattern"));
    }

    #[test]
    fn a_claim_that_the_schema_contradicts_is_an_error_at_first_use() {
        for (message, wanted) in [
            (
                refusal!(
                    #[tool(like = u8)]
                    Decimal
                ),
                "claims a JSON type",
            ),
            (
                refusal!(
                    #[tool(values = ["pending", "done"])]
                    Status
                ),
                r#"claims "done""#,
            ),
            (refusal!(#[tool(values = ["done"])] Vec<Status>, {"field": ["done"]}), "done"),
            (refusal!(#[tool(like = String)] Decimal, {"field": "one"}), "example 1"),
            (refusal!(#[tool(like = Vec<u8>)] Vec<Decimal>, {"field": [1]}), "claims a JSON type"),
            (refusal!(#[tool(like = Vec<u8>)] Vec<Decimal>), "claims a JSON type"),
            (refusal!(#[tool(values = ["x"])] Option<Vec<Decimal>>), r#"claims "x""#),
            (
                refusal!(
                    #[tool(like = std::ops::Range<u8>)]
                    Amount
                ),
                r#"the key "start""#,
            ),
            (
                refusal!(
                    #[tool(like = Empty)]
                    Amount
                ),
                r#"without the key "value""#,
            ),
        ] {
            assert!(message.contains(wanted), "{message}");
        }
    }
}
