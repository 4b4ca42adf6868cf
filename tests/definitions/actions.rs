//! One tool with several actions.

use serde_json::json;
use tool_core::{Tools, tools};

use crate::{accept, keys, property, refuse, schema};

tool! {
    #[serde(tag = "action", rename_all = "snake_case")]
    #[tool(example = {"action": "read", "path": "a", "lines": 5})]
    #[tool(example = {"action": "write", "path": "a", "lines": ["b"]})]
    enum Files {
        /// Show a file
        Read {
            /// Where it is
            path: String,
            /// How many
            lines: Option<i32>,
        },
        /// Replace a file.
        Write(Content),
        List,
    }
    struct Content {
        /// Where it is
        path: String,
        lines: Vec<String>,
    }
}

tool! {
    #[tool(strict)]
    struct Remote { retries: Option<bool>, host: String, #[serde(flatten)] files: Files }
}

tool! {
    #[serde(tag = "op")]
    #[tool(example = {"op": "Not", "of": {"op": "Is", "name": "a"}})]
    enum Filter { Is { name: String }, Not { of: Box<Filter> } }
}

tool! {
    #[serde(tag = "type", content = "with")]
    #[tool(example = {"type": "Say", "with": "hello"})]
    enum Adjacent { Say(String), Wait(i32), Stop }
}

#[test]
fn a_tagged_enum_is_one_flat_object() {
    let actions = "- `read`: Show a file. Needs `path`. May take `lines`.\n\
                   - `write`: Replace a file. Needs `path`, `lines`.\n\
                   - `list`";
    let expected = json!({
        "type": "object",
        "properties": {
            "action": {"type": "string", "enum": ["read", "write", "list"], "description": actions},
            "path": {"type": "string", "description": "Where it is"},
            "lines": {"anyOf": [
                {"type": "integer", "description": "For `read`: How many"},
                {"type": "array", "items": {"type": "string"}, "description": "For `write`."},
            ]},
        },
        "required": ["action"],
    });
    assert_eq!(schema::<Files>().to_string(), expected.to_string());
}

#[test]
fn a_call_is_checked_against_its_own_variant() {
    assert!(matches!(accept(json!({"action": "list"})), Files::List));
    refuse::<Files>(json!({"action": "read"}), r#""path" is missing"#);
    refuse::<Files>(json!({"action": "list", "path": "a"}), r#"unknown key "path""#);
    refuse::<Files>(json!({"action": "read", "path": "a", "lines": []}), "expected an integer");
    refuse::<Files>(json!({"action": "raed"}), r#"did you mean "read"?"#);
}

#[test]
fn a_flattened_enum_is_merged_after_the_shared_fields() {
    let schema = schema::<Remote>();
    assert_eq!(keys(&schema["properties"]), ["host", "action", "retries", "path", "lines"]);
    assert_eq!(schema["required"], json!(["host", "action"]));
    assert_eq!(schema["additionalProperties"], false);
    accept::<Remote>(json!({"host": "h", "action": "read", "path": "a"}));
}

#[test]
fn a_recursive_action_refers_to_the_real_variants() {
    assert_eq!(property::<Filter>("of"), json!({"$ref": "#/$defs/Filter"}));
    let validator = jsonschema::draft202012::new(&schema::<Filter>()).unwrap();
    assert!(validator.is_valid(&json!({"op": "Not"})));
    assert!(!validator.is_valid(&json!({"op": "Not", "of": {"op": "Is"}})));
    refuse::<Filter>(json!({"op": "Not", "of": {"op": "Is"}}), "at `of`");
}

#[test]
fn adjacent_content_is_one_property() {
    assert_eq!(keys(&schema::<Adjacent>()["properties"]), ["type", "with"]);
    refuse::<Adjacent>(json!({"type": "Wait", "with": "long"}), "expected an integer");
}

#[test]
fn the_docs_of_a_variant_s_type_say_what_it_does() {
    tool! {
        #[serde(tag = "action")]
        enum Input { Add(Add), Clear(Clear) }
        /// Adds one
        struct Add { name: String }
        /// Removes all
        struct Clear;
    }
    let actions = "- `Add`: Adds one. Needs `name`.\n- `Clear`: Removes all";
    assert_eq!(property::<Input>("action")["description"], actions);
    accept::<Input>(json!({"action": "Clear"}));
}

#[test]
fn an_action_may_have_actions_of_its_own() {
    tool! {
        #[serde(tag = "on")]
        enum Input { Issue(Issue), Branch(Branch) }
        #[serde(tag = "action")]
        enum Issue { Open { title: String }, Close }
        #[serde(tag = "action")]
        enum Branch { Delete }
    }
    let validator = jsonschema::draft202012::new(&schema::<Input>()).unwrap();
    for input in
        [json!({"on": "Issue", "action": "Close"}), json!({"on": "Branch", "action": "Delete"})]
    {
        assert!(validator.is_valid(&input));
        accept::<Input>(input);
    }
    refuse::<Input>(json!({"on": "Branch", "action": "Close"}), r#""Delete""#);
}

const TOOLS: Tools = tools![Files, Remote, Filter, Adjacent];

#[test]
fn action_tools_verify() {
    TOOLS.verify().unwrap();
}

#[test]
#[ignore = "needs the reference material"]
fn action_tools_pass_the_request_check() {
    tool_core_tests::check_request(&json!(TOOLS));
}

#[test]
fn an_action_keeps_its_title_and_deprecation_and_ends_its_list() {
    tool! {
        #[serde(tag = "action")]
        enum Input {
            /// Use `Find`.
            #[deprecated]
            #[schemars(title = "Old search")]
            Search,
            /// Looks in:
            /// - titles
            Find { text: String },
        }
    }
    assert_eq!(
        property::<Input>("action")["description"],
        "- `Search`: Old search\n  Use `Find`.\n  Deprecated.\n\
         - `Find`: Looks in:\n  - titles\n  \n  Needs `text`.",
    );
}

tool! {
    struct Player {
        /// What to do
        #[serde(flatten)]
        command: Command,
    }
    /// It takes effect at once.
    #[serde(tag = "command")]
    enum Command {
        /// Go on
        Play,
        Seek { to: u8 },
    }
}

#[test]
fn the_docs_of_a_flattened_enum_go_on_its_tag() {
    assert_eq!(
        property::<Player>("command")["description"],
        "What to do\n\nIt takes effect at once.\n\n- `Play`: Go on\n- `Seek`: Needs `to`."
    );
    accept::<Player>(json!({"command": "Seek", "to": 3}));
    refuse::<Player>(json!({"command": "Seek"}), "\"to\" is missing");
}
