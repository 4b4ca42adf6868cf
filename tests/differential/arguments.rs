//! The judge of lost arguments: what a parsed value serializes back to must hold all that was sent.

use serde_json::Value;

/// Whether `written` has every argument of `sent`. It may have more, such as defaults.
pub fn keeps(written: &Value, sent: &Value) -> bool {
    match (written, sent) {
        (Value::Object(written), Value::Object(sent)) => sent.iter().all(|(key, sent)| {
            // `skip_serializing_if` leaves out a `None`.
            written.get(key).map_or(sent.is_null(), |written| keeps(written, sent))
        }),
        (Value::Array(written), Value::Array(sent)) => keeps_items(written, sent),
        (Value::Number(written), Value::Number(sent)) if written.is_f64() => {
            let sent = sent.as_f64().unwrap();
            [sent, f64::from(sent as f32)].contains(&written.as_f64().unwrap())
        }
        (Value::String(written), Value::String(sent)) => {
            written == sent || is_same_instant(written, sent) || is_same_url(written, sent)
        }
        _ => written == sent,
    }
}

/// In any order, since a set writes its items in its own.
fn keeps_items(written: &[Value], sent: &[Value]) -> bool {
    let is_kept = |sent| written.iter().any(|written| keeps(written, sent));
    written.len() == sent.len() && sent.iter().all(is_kept)
}

/// A timestamp is written in UTC, whatever offset it came with.
fn is_same_instant(written: &str, sent: &str) -> bool {
    let instant = |text: &str| text.parse::<jiff::Timestamp>().ok();
    instant(sent).is_some_and(|sent| instant(written) == Some(sent))
}

fn is_same_url(written: &str, sent: &str) -> bool {
    url::Url::parse(sent).is_ok_and(|sent| sent.as_str() == written)
}

#[test]
fn a_dropped_or_changed_argument_is_not_kept() {
    use serde_json::json;

    let sent = json!({"a": [{"b": 1}, {"b": 2}], "c": null});
    assert!(keeps(&json!({"a": [{"b": 2.0}, {"b": 1, "default": 3}]}), &sent));
    for written in [
        json!({"c": null}),
        json!({"a": [{"b": 1}]}),
        json!({"a": [{"b": 1}, {}]}),
        json!({"a": [{"b": 1}, {"b": 3}]}),
        json!({"a": [{"b": 1}, {"b": 2}], "c": 0}),
    ] {
        assert!(!keeps(&written, &sent), "{written}");
    }
    assert!(!keeps(&json!("2025-01-31"), &json!("2025-01-31T09:30:00+05:30")));
}
