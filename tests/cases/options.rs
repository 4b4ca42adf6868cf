//! The attributes that turn off a protection: `show_default` and `allow_parameter_markup`.

use std::collections::HashSet;

use serde_json::json;
use tool_core::Tool;

use crate::damaged_calls::run_on;
use crate::defaults::{SECRET, assert_same_bytes, defaults, number, secret};
use crate::subject::{schema, sent};

fn main_branch() -> String {
    "main".into()
}

fn letters() -> HashSet<String> {
    ('a'..='z').map(String::from).collect()
}

plain! {
    struct Remote {
        #[serde(default = "main_branch")]
        branch: String,
        #[serde(default = "number::<22>")]
        port: i64,
    }
}

#[test]
fn show_default_on_a_field_sends_that_default_alone() {
    tool! {
        struct Input {
            #[serde(default = "main_branch")]
            #[tool(show_default)]
            branch: String,
            #[serde(default = "number::<5_000_000_000>")]
            #[tool(show_default)]
            bytes: i64,
            #[serde(default = "number::<6_000_000_000>")]
            account: i64,
        }
    }
    assert_eq!(defaults(&schema::<Input>()), json!({"branch": "main", "bytes": 5_000_000_000_i64}));
}

#[test]
fn show_default_on_a_tool_sends_all_but_the_hidden() {
    tool! {
        #[tool(show_default)]
        struct Input {
            #[serde(default = "main_branch")]
            branch: String,
            #[serde(default = "secret")]
            #[tool(hide_default)]
            token: String,
        }
    }
    assert_eq!(defaults(&schema::<Input>()), json!({"branch": "main"}));
    assert!(!sent::<Input>().contains(SECRET));
}

#[test]
fn only_show_default_on_its_field_reaches_into_a_plain_type() {
    tool! {
        #[tool(show_default)]
        struct OnTheTool { remote: Remote }

        struct OnTheField { #[tool(show_default)] shown: Remote, other: Remote }
    }
    assert_eq!(defaults(&schema::<OnTheTool>()["properties"]["remote"]), json!({}));
    let properties = schema::<OnTheField>()["properties"].take();
    assert_eq!(defaults(&properties["shown"]), json!({"branch": "main", "port": 22}));
    assert_eq!(defaults(&properties["other"]), json!({}));
}

#[test]
fn show_default_sends_no_key_that_the_schema_lacks() {
    typed! { struct Session { user: String, #[serde(skip_deserializing)] token: String } }
    fn session() -> Session {
        Session { user: "guest".into(), token: secret() }
    }
    tool! { struct Input { #[serde(default = "session")] #[tool(show_default)] session: Session } }
    assert_eq!(defaults(&schema::<Input>()), json!({"session": {"user": "guest"}}));
}

#[test]
fn a_shown_set_of_text_has_one_order() {
    assert_same_bytes! {
        tool! {
            struct Input {
                #[serde(default = "letters")]
                #[schemars(with = "Vec<String>")]
                #[tool(show_default)]
                letters: HashSet<String>,
            }
        }
    }
}

#[test]
fn a_tool_can_take_parameter_markup_as_text() {
    tool! {
        #[tool(allow_parameter_markup)]
        struct Write { text: String, append: Option<bool> }
    }
    let text = run_on("text", "append");
    let write = Write::from_value(&json!({"text": text})).unwrap();
    assert_eq!(write.text, text);
    assert_eq!(write.append, None);
}
