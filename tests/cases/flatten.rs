//! serde turns any error in a flattened `Option` into `None`, and flattens more than schemars does.

use std::collections::BTreeMap;

use serde_json::json;
use tool_core::{ProblemKind, Tool};

use crate::branch::{Branch, NO_SPACES};
use crate::subject::Refusal;

typed_and_plain! {
    types {
        struct Only { branch: Branch }

        struct OnlyAndRest { branch: Branch, #[serde(flatten)] rest: BTreeMap<String, String> }

        #[serde(tag = "scope")]
        enum Scope { Branch { branch: Branch }, Everything }

        struct Push { repo: String, #[serde(flatten)] only: Option<Only> }

        struct GenericPush<T> { repo: String, #[serde(flatten)] only: Option<T> }

        enum Source {
            /// Read the standard input
            Stdin,
            /// Read the clipboard
            Clipboard,
            Path(String),
        }

        struct Import { id: u8, #[serde(flatten)] source: Source }
    }

    #[test]
    fn a_refused_value_does_not_become_none() {
        let push = anywhere!(Push);
        let refusal = push.refuses(json!({"repo": "r", "branch": "a b"}));
        refusal.of_kind(ProblemKind::Refused).saying(NO_SPACES);
        push.keeps(json!({"repo": "r", "branch": "main"}));
        push.reads(json!({"repo": "r"}), Push { repo: "r".into(), only: None });
    }

    #[test]
    fn a_refused_value_does_not_become_none_in_the_tool_itself() {
        tool! { struct Input { repo: String, #[serde(flatten)] only: Option<Only> } }
        Refusal::of(Input::from_json(r#"{"repo": "r", "branch": "a b"}"#)).saying(NO_SPACES);
        assert!(Input::from_json(r#"{"repo": "r", "branch": "main"}"#).unwrap().only.is_some());
        assert!(Input::from_json(r#"{"repo": "r"}"#).unwrap().only.is_none());
    }

    #[test]
    fn a_refused_value_does_not_become_none_beside_a_map() {
        let push = anywhere!(GenericPush<OnlyAndRest>);
        push.refuses(json!({"repo": "r", "branch": "a b"})).saying(NO_SPACES);
        push.refuses(json!({"repo": "r", "branch": "a b", "note": "n"})).saying(NO_SPACES);
        push.keeps(json!({"repo": "r", "branch": "main", "note": "n"}));
        push.keeps(json!({"repo": "r"}));
    }

    #[test]
    fn a_refused_value_in_an_enum_does_not_become_none() {
        let push = anywhere!(GenericPush<Scope>);
        push.refuses(json!({"repo": "r", "scope": "Branch", "branch": "a b"})).saying(NO_SPACES);
        push.keeps(json!({"repo": "r", "scope": "Branch", "branch": "main"}));
        push.keeps(json!({"repo": "r", "scope": "Everything"}));
        push.keeps(json!({"repo": "r"}));
    }

    #[test]
    fn part_of_an_option_does_not_become_none() {
        let push = anywhere!(GenericPush<std::ops::Range<u8>>);
        push.refuses(json!({"repo": "r", "start": 1}));
        push.keeps(json!({"repo": "r", "start": 1, "end": 2}));
    }

    #[test]
    fn an_absent_option_is_told_from_a_refused_one_beside_it() {
        let pushes = anywhere!(Vec<Push>);
        pushes.keeps(json!([{"repo": "r"}, {"repo": "r", "branch": "main"}]));
        pushes.refuses(json!([{"repo": "r"}, {"repo": "r", "branch": "a b"}])).saying(NO_SPACES);
    }

    #[test]
    fn documented_unit_variants_of_a_flattened_enum_can_be_called() {
        let import = anywhere!(Import);
        let schema = import.schema();
        for call in [json!({"id": 1, "Stdin": null}), json!({"id": 1, "Path": "a"})] {
            assert!(jsonschema::is_valid(&schema, &call), "{call} does not fit {schema}");
            import.keeps(call);
        }
        assert!(schema.to_string().contains("Read the clipboard"), "{schema}");
        import.refuses(json!({"id": 1}));
    }
}
