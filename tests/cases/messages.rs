//! What the model is told of a wrong call must be enough to mend it.

use std::collections::BTreeMap;

use serde_json::json;
use tool_core::{ProblemKind, Tool};

use crate::branch::Branch;
use crate::subject::{Refusal, dynamic};

typed_and_plain! {
    types {
        struct Paging { page: Option<u8>, per_page: Option<u8> }

        #[serde(tag = "sort")]
        enum Sort { Newest, Field { column: String } }

        struct Search { query: String, #[serde(flatten)] paging: Paging }

        struct OnlyParts { #[serde(flatten)] paging: Paging, #[serde(flatten)] sort: Sort }

        struct Ratios {
            #[schemars(range(max = 0.3))]
            double: Option<f64>,
            #[schemars(range(max = 0.3))]
            single: Option<f32>,
            #[schemars(range(min = 0.1))]
            least: Option<f64>,
        }

        struct Lists { paths: Option<Vec<String>>, paging: Option<Paging> }
    }

    #[test]
    fn an_unknown_key_is_answered_with_the_keys_of_flattened_parts_too() {
        let refusal = anywhere!(Search).refuses(json!({"query": "a", "zzzzzz": 1}));
        refusal.of_kind(ProblemKind::UnknownKey).saying("query").saying("per_page");

        let call = json!({"sort": "Field", "column": "a", "zzzzzz": 1});
        let refusal = anywhere!(OnlyParts).refuses(call);
        refusal.saying("per_page").saying("column").not_saying("leave it out");
    }

    #[test]
    fn an_unknown_key_of_the_tool_is_answered_with_all_its_keys() {
        tool! { struct Input { query: String, #[serde(flatten)] paging: Paging } }
        let refusal = Refusal::of(Input::from_json(r#"{"query": "a", "zzzzzz": 1}"#));
        refusal.saying("query").saying("per_page");
    }

    #[test]
    fn a_number_just_past_its_bound_is_shown_with_the_digits_that_differ() {
        let ratios = anywhere!(Ratios);
        ratios.refuses(r#"{"double":0.30000000000000004}"#).saying("0.30000000000000004");
        ratios.refuses(r#"{"single":0.3000001}"#).saying("0.3000001");
        ratios.refuses(r#"{"least":0.09999999999999999}"#).saying("0.09999999999999999");
        let expected = Ratios { double: Some(0.3), single: Some(0.3), least: Some(0.1) };
        ratios.reads(json!({"double": 0.3, "single": 0.3, "least": 0.1}), expected);
    }

    #[test]
    fn broken_json_in_a_string_is_called_that_with_its_place() {
        let lists = anywhere!(Lists);
        for call in [json!({"paths": r#"["a" "b"]"#}), json!({"paging": r#"{"page": 1,}"#})] {
            lists.refuses(call).saying("JSON").saying_one_of(&["column", "near"]);
        }
        lists.refuses(json!({"paths": r#"["a", "b"#})).saying("JSON");
        lists.refuses(json!({"paths": "src"})).saying("array");
    }
}

#[test]
fn a_key_and_its_alias_are_both_named() {
    typed! {
        struct Open { #[serde(alias = "file", alias = "location")] path: String }

        struct Flat { id: u8, #[serde(flatten)] open: Open }
    }
    let open = anywhere!(Open);
    for call in [json!({"path": "a", "file": "b"}), json!({"file": "a", "path": "b"})] {
        open.refuses(call).of_kind(ProblemKind::Duplicate).saying("path").saying("file");
    }
    open.refuses(json!({"file": "a", "location": "b"})).saying("file").saying("location");
    anywhere!(Flat)
        .refuses(json!({"id": 1, "path": "a", "file": "b"}))
        .saying("path")
        .saying("file");
}

#[test]
fn bidirectional_controls_are_escaped_wherever_input_is_echoed() {
    typed! {
        #[serde(try_from = "String")]
        struct Echo(String);

        struct Echoes { count: Option<u8>, map: Option<BTreeMap<String, Branch>>, echo: Option<Echo> }
    }
    impl TryFrom<String> for Echo {
        type Error = String;

        fn try_from(text: String) -> Result<Self, String> {
            Err(format!("{text} is unknown"))
        }
    }
    let echoes = as_field!(Echoes);
    let tool = dynamic(json!({"enum": ["a"]}));
    for control in ['\u{202a}', '\u{202e}', '\u{2066}', '\u{2069}', '\u{200f}', '\u{61c}'] {
        let text = format!("left{control}right");
        for refusal in [
            echoes.refuses(json!({"count": text})),
            echoes.refuses(json!({&text: 1})),
            echoes.refuses(json!({"map": {&text: 1}})),
            echoes.refuses(json!({"echo": text})),
            echoes.refuses(&text),
            Refusal::of(tool.check(&json!({"value": text}))),
        ] {
            refusal.saying("right").not_saying(&control.to_string());
        }
    }
    echoes.refuses(json!({"count": "שלום"})).saying("שלום");
}
