//! Other crates' types, which take more or less than their schemas' formats say.

use serde_json::{Map, Value, json};
use url::Url;

use crate::subject::{Subject, dynamic};

/// The value is taken, or both the schema and the error say that it needs seconds.
#[track_caller]
fn assert_taken_or_explained<T: std::fmt::Debug>(subject: Subject<T>, sent: &str) {
    if subject.outcomes(json!(sent)).iter().all(|(_, outcome)| outcome.is_ok()) {
        return;
    }
    subject.refuses(json!(sent)).saying_one_of(&["seconds", ":SS", ":ss"]);
    let schema = subject.schema();
    assert!(schema.get("pattern").or(schema.get("description")).is_some(), "{schema}");
}

#[test]
fn a_time_without_seconds_is_taken_or_explained() {
    assert_taken_or_explained(anywhere!(chrono::NaiveTime), "10:00");
    assert_taken_or_explained(anywhere!(jiff::civil::Time), "10:00");
    assert_taken_or_explained(anywhere!(chrono::NaiveDateTime), "2025-01-31T10:00");
    assert_taken_or_explained(anywhere!(jiff::civil::DateTime), "2025-01-31T10:00");
}

#[test]
fn a_time_must_still_be_one() {
    let time = anywhere!(chrono::NaiveTime);
    time.keeps(json!("10:00:30"));
    time.refuses(json!("25:00"));
    time.refuses(json!("10"));
}

typed_and_plain! {
    types {
        struct Link { url: Url }
    }

    #[test]
    fn an_absolute_url_that_url_parses_is_taken() {
        let link = anywhere!(Link);
        for sent in [
            "https://example.com/?a[]=1",
            "https://example.com/wiki/Zürich",
            "https://bücher.example/a|b?q={c}",
            "mailto:name@example.com",
        ] {
            link.reads(json!({"url": sent}), Link { url: sent.parse().unwrap() });
        }
    }

    #[test]
    fn what_url_does_not_parse_is_refused() {
        let link = anywhere!(Link);
        for sent in ["/wiki/Zürich", "example.com", "https://", ""] {
            link.refuses(json!({"url": sent}));
        }
    }
}

/// serde_json reads an object with one of these keys as the JSON that its text spells.
#[test]
fn the_private_keys_of_serde_json_are_kept_or_refused() {
    let any = anywhere!(Value);
    let map = anywhere!(Map<String, Value>);
    let tool = dynamic(json!({}));
    for key in ["$serde_json::private::RawValue", "$serde_json::private::Number"] {
        for sent in [json!({key: "[1]"}), json!({"a": [{key: "1"}]})] {
            for (text, outcome) in any.outcomes(&sent) {
                assert!(outcome.iter().all(|read| *read == sent), "{text}: {outcome:?}");
            }
            for (text, outcome) in map.outcomes(&sent) {
                assert!(outcome.iter().all(|read| Some(read) == sent.as_object()), "{text}");
            }
            let call = json!({"value": sent});
            for outcome in [tool.check(&call), tool.check_json(&call.to_string())] {
                assert!(outcome.iter().all(|read| *read == call), "{call}: {outcome:?}");
            }
        }
    }
    any.keeps(json!({"$ref": "[1]", "text": "$serde_json::private::RawValue"}));
}
