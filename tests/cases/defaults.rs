//! A default comes from the user's code, which may read the environment, a file or the clock.

#![allow(deprecated, reason = "a default function for text is warned of")]

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use serde_json::{Value, json};
use tool_core::Tool;

use crate::subject::{schema, sent};

pub const SECRET: &str = "s3cr3t";

pub fn secret() -> String {
    SECRET.into()
}

fn secret_path() -> PathBuf {
    SECRET.into()
}

fn secret_value() -> Value {
    SECRET.into()
}

fn some_secret() -> Option<String> {
    Some(secret())
}

fn secret_items() -> Vec<String> {
    vec![secret()]
}

fn secret_keys() -> BTreeMap<String, bool> {
    [(secret(), true)].into()
}

fn yes() -> bool {
    true
}

pub fn number<const N: i64>() -> i64 {
    N
}

fn clock() -> f64 {
    1_700_000_000.5
}

typed! {
    #[derive(Clone, Copy, Default, Eq, Hash)]
    pub enum Day { #[default] Mon, Tue, Wed, Thu, Fri, Sat, Sun, Holiday, Leave, Other }
}

/// Each call gives its items in another order, as two processes would.
fn all_days() -> HashSet<Day> {
    use Day::*;
    [Mon, Tue, Wed, Thu, Fri, Sat, Sun, Holiday, Leave, Other].into()
}

/// The default of each property that has one.
pub fn defaults(object: &Value) -> Value {
    let properties = object["properties"].as_object().unwrap();
    let default = |(key, property): (&String, &Value)| {
        property.get("default").map(|default| (key.clone(), default.clone()))
    };
    Value::Object(properties.iter().filter_map(default).collect())
}

#[test]
fn text_from_a_default_function_is_not_sent() {
    tool! {
        struct Input {
            #[serde(default = "secret")]
            token: String,
            #[serde(default = "secret_path")]
            home: PathBuf,
            #[serde(default = "some_secret")]
            user: Option<String>,
            #[serde(default = "secret_items")]
            hosts: Vec<String>,
            #[serde(default = "secret_keys")]
            flags: BTreeMap<String, bool>,
            #[serde(default = "secret_value")]
            any: Value,
        }

        #[tool(strict)]
        struct Strict { #[serde(default = "secret")] token: String }

        #[serde(tag = "action")]
        enum Actions { Login { #[serde(default = "secret")] token: String }, Logout }
    }
    assert_eq!(defaults(&schema::<Input>()), json!({}));
    let listed = Input::DEFINITION.to_mcp().unwrap().to_string();
    for text in [sent::<Input>(), sent::<Strict>(), sent::<Actions>(), listed] {
        assert!(!text.contains(SECRET), "{text}");
    }
    assert_eq!(Input::from_json("{}").unwrap().token, SECRET);
}

#[test]
fn what_cannot_be_private_is_sent() {
    typed! {
        #[derive(Default)]
        struct Retry { times: u8, day: Day, note: String }
    }
    tool! {
        struct Input {
            #[serde(default = "yes")]
            flag: bool,
            #[serde(default)]
            day: Day,
            #[serde(default)]
            text: String,
            #[serde(default)]
            list: Vec<String>,
            #[serde(default = "number::<999_999_999>")]
            large: i64,
            #[serde(default = "number::<{ -5 }>")]
            negative: i64,
            #[serde(default)]
            retry: Retry,
        }
    }
    assert_eq!(
        defaults(&schema::<Input>()),
        json!({
            "flag": true, "day": "Mon", "text": "", "list": [], "large": 999_999_999,
            "negative": -5, "retry": {"times": 0, "day": "Mon", "note": ""},
        })
    );
}

#[test]
fn a_number_that_may_be_a_time_or_an_id_is_not_sent() {
    tool! {
        struct Input {
            #[serde(default = "number::<1_000_000_000>")]
            account: i64,
            #[serde(default = "number::<{ -1_001_234_567_890 }>")]
            chat: i64,
            #[serde(default = "clock")]
            since: f64,
        }
    }
    assert_eq!(defaults(&schema::<Input>()), json!({}));
}

#[test]
fn a_literal_in_extend_is_sent() {
    tool! {
        struct Input {
            #[schemars(extend("default" = "main"))]
            branch: Option<String>,
            #[serde(default = "secret")]
            #[schemars(extend("default" = "your own"))]
            token: String,
        }
    }
    assert_eq!(defaults(&schema::<Input>()), json!({"branch": "main", "token": "your own"}));
}

#[test]
fn numbers_are_left_out_inside_a_plain_type() {
    typed! {
        struct Card { #[serde(default = "number::<4711>")] #[tool(hide_default)] pin: i64 }
    }
    plain! {
        struct Wallet {
            cards: Vec<Card>,
            #[serde(default = "number::<4711>")]
            limit: i64,
            #[serde(default = "yes")]
            active: bool,
            #[serde(default)]
            day: Day,
        }
    }
    let wallet = as_field!(Wallet).schema();
    assert!(!wallet.to_string().contains("4711"), "{wallet}");
    assert_eq!(defaults(&wallet), json!({"active": true, "day": "Mon"}));
}

#[test]
fn a_hidden_default_is_not_sent_in_the_default_of_its_parent() {
    typed! {
        struct Card { #[serde(default = "number::<4711>")] #[tool(hide_default)] pin: i64 }
    }
    fn card() -> Card {
        Card { pin: 4711 }
    }
    tool! { struct Input { #[serde(default = "card")] card: Card } }
    assert!(!sent::<Input>().contains("4711"), "{}", sent::<Input>());
}

#[test]
fn a_key_that_schemars_skips_is_not_sent_in_a_default() {
    plain! {
        #[derive(Default)]
        struct Session { verbose: bool, #[schemars(skip)] #[serde(default)] is_admin: bool }
    }
    tool! { struct Input { #[serde(default)] session: Session } }
    assert!(!sent::<Input>().contains("is_admin"), "{}", sent::<Input>());
}

typed_and_plain! {
    types {
        #[serde(default)]
        struct Login { token: String, remember: bool }

        #[serde(tag = "kind")]
        enum Auth { Token { #[serde(default = "secret")] token: String }, Anonymous }

        struct Folder { #[serde(default = "secret")] owner: String, folders: Vec<Folder> }

        #[derive(Default)]
        struct Session { verbose: bool, #[serde(skip_deserializing)] is_admin: bool }
    }

    impl Default for Login {
        fn default() -> Self {
            Login { token: secret(), remember: true }
        }
    }

    #[test]
    fn text_is_not_sent_from_any_depth() {
        tool! {
            struct Input {
                #[serde(default)]
                login: Login,
                auths: Vec<Option<Auth>>,
                folder: Folder,
            }

            #[tool(keep_refs)]
            struct WithRefs { login: Login, auth: Auth }
        }
        for text in [sent::<Input>(), sent::<WithRefs>()] {
            assert!(!text.contains(SECRET), "{text}");
        }
        assert_eq!(defaults(&schema::<Input>()["properties"]["login"]), json!({"remember": true}));
    }

    #[test]
    fn a_key_that_the_schema_lacks_is_not_sent_in_a_default() {
        fn sessions() -> Vec<Session> {
            vec![Session::default()]
        }
        tool! {
            struct Input {
                #[serde(default)]
                session: Session,
                #[serde(default = "sessions")]
                sessions: Vec<Session>,
            }
        }
        assert!(!sent::<Input>().contains("is_admin"), "{}", sent::<Input>());
    }
}

/// Declares the same `Input` twice, so that each builds its own set.
macro_rules! assert_same_bytes {
    ($($declarations:tt)*) => {{
        let first = { $($declarations)* crate::subject::sent::<Input>() };
        let second = { $($declarations)* crate::subject::sent::<Input>() };
        assert!(first.contains(r#""default":[""#), "the set is not sent: {first}");
        assert_eq!(first, second);
    }};
}
pub(crate) use assert_same_bytes;

#[test]
fn a_set_has_one_order_in_a_recursive_type() {
    assert_same_bytes! {
        typed! { struct Plan { #[serde(default = "all_days")] days: HashSet<Day>, parts: Vec<Plan> } }
        tool! { struct Input { plan: Plan } }
    }
}

#[test]
fn a_set_has_one_order_behind_a_reference() {
    assert_same_bytes! {
        typed! {
            struct Days(HashSet<Day>);

            struct Plan { #[serde(default = "days")] days: Days }
        }
        fn days() -> Days {
            Days(all_days())
        }
        tool! { #[tool(keep_refs)] struct Input { plan: Plan } }
    }
}

#[test]
fn a_set_has_one_order_when_it_is_described_as_a_list() {
    assert_same_bytes! {
        tool! {
            struct Input {
                #[serde(default = "all_days")]
                #[schemars(with = "Vec<Day>")]
                days: HashSet<Day>,
            }
        }
    }
}

#[test]
fn a_set_has_one_order_in_a_plain_type() {
    assert_same_bytes! {
        plain! { struct Plan { #[serde(default = "all_days")] days: HashSet<Day>, parts: Vec<Plan> } }
        tool! { struct Input { plan: Plan } }
    }
}

#[test]
fn text_is_not_sent_from_inside_a_variant_a_tuple_or_a_newtype() {
    typed! {
        enum Auth { Token(String), Anonymous }

        #[serde(untagged)]
        enum DayOrText { Day(Day), Text(String) }

        struct Key(String);

        struct Login(u8, #[serde(default = "secret")] String);
    }
    fn auth() -> Auth {
        Auth::Token(secret())
    }
    fn text() -> Vec<DayOrText> {
        vec![DayOrText::Day(Day::Mon), DayOrText::Text(secret())]
    }
    fn key() -> Option<Box<Key>> {
        Some(Box::new(Key(secret())))
    }
    fn url() -> url::Url {
        format!("https://{SECRET}.example/").parse().unwrap()
    }
    tool! {
        struct Input {
            #[serde(default = "auth")]
            auth: Auth,
            #[serde(default = "text")]
            text: Vec<DayOrText>,
            #[serde(default = "key")]
            key: Option<Box<Key>>,
            #[serde(default = "url")]
            url: url::Url,
            login: Login,
            #[serde(default = "secret")]
            #[schemars(extend("enum" = ["a", "b"]))]
            listed: String,
        }
    }
    assert!(!sent::<Input>().contains(SECRET), "{}", sent::<Input>());
}
