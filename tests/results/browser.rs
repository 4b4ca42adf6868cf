//! The rules of `browser_state`.

use serde_json::json;
use tool_core::content::{BrowserState, StateChange, Tab};
use tool_core::{Content, ToolResult};

use crate::{call, check_turn, image, member, refused, sent};

fn tab(id: impl ToString) -> Tab {
    Tab::new(id.to_string(), "Title", "https://example.com")
}

/// Tabs with the ids 0, 1 and so on, of which the first is active.
fn tabs(count: usize) -> BrowserState {
    BrowserState::new([tab(0).active()].into_iter().chain((1..count).map(tab)))
}

fn started(id: impl ToString) -> StateChange {
    StateChange::DownloadStarted { download_id: id.to_string(), url: "https://example.com".into() }
}

fn downloads(count: usize) -> BrowserState {
    (0..count).map(started).fold(tabs(1), BrowserState::change)
}

fn completed(path: &str) -> StateChange {
    StateChange::DownloadCompleted {
        download_id: "b".into(),
        url: "https://example.com".into(),
        path: Some(path.into()),
        size_bytes: Some(3),
    }
}

fn every_change() -> BrowserState {
    let failed = StateChange::DownloadFailed {
        download_id: "c".into(),
        url: "https://example.com".into(),
        error: Some("cancelled".into()),
    };
    tabs(2).tab_opened("0").change(started("a")).change(completed("/tmp/b")).change(failed)
}

#[test]
fn an_action_on_tabs_takes_one_state_and_nothing_else() {
    for name in ["new_tab", "list_tabs", "switch_tab", "close_tab"] {
        let call = member("browser", name);
        let state = Content::from(tabs(1).tab_opened("0"));
        sent(&call, state.clone());
        for error in [
            refused(&call, "Opened"),
            refused(&call, json!({"tab": 1})),
            refused(&call, ()),
            refused(&call, [state.clone(), "Opened".into()]),
        ] {
            assert!(error.ends_with("one `browser_state` and nothing else"), "{error}");
        }
        assert_eq!(refused(&call, Err::<(), _>("no such tab")), "no such tab");
    }
    sent(&tool_core::ToolUse::new("a", "new_tab", json!({})), "A custom tool of that name");
}

#[test]
fn only_a_browser_action_takes_a_state_and_only_one() {
    let navigate = member("browser", "navigate");
    sent(&navigate, ["Done".into(), image(), tabs(1).into()]);
    assert!(refused(&navigate, [tabs(1), tabs(1)]).contains("more than one"));
    for call in [call(), member("computer", "key")] {
        assert!(refused(&call, tabs(1)).contains("a block of `browser_state`"));
    }
}

#[test]
fn a_state_within_the_limits_is_sent() {
    let call = member("browser", "list_tabs");
    assert_eq!(sent(&call, BrowserState::new([])), json!([{"type": "browser_state", "tabs": []}]));
    for state in [tabs(100), downloads(200), every_change()] {
        assert_eq!(ToolResult::new(&call, state.clone()).parts(), [state.into()]);
    }
}

#[test]
fn a_state_that_breaks_a_rule_gives_an_error() {
    for (state, cause) in [
        (tabs(101), "over 100 tabs"),
        (downloads(201), "over 200 changes"),
        (BrowserState::new([tab(0)]), "0 active tabs"),
        (BrowserState::new([tab(0).active(), tab(1).active()]), "2 active tabs"),
        (BrowserState::new([tab(0).active(), tab(0)]), r#"tab id "0" twice"#),
        (BrowserState::new([tab("").active()]), "empty tab id"),
        (BrowserState::new([tab("a\nb").active()]), "not one line"),
        (BrowserState::new([tab("a".repeat(4097)).active()]), "at most 4096"),
        (tabs(1).tab_opened("7"), "not among its tabs"),
        (downloads(1).change(started(0)), r#"download id "0" twice"#),
        (tabs(1).change(completed("a\u{2028}b")), "a path that is not one line"),
    ] {
        let error = refused(&member("browser", "list_tabs"), state);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn new_tab_opens_exactly_the_active_tab() {
    for state in [tabs(2), tabs(2).tab_opened("1"), tabs(2).tab_opened("0").tab_opened("1")] {
        assert!(refused(&member("browser", "new_tab"), state).contains("exactly one `tab_opened`"));
    }
}

#[test]
fn what_a_page_chooses_is_made_to_fit() {
    let url = format!("data:,{}", "é".repeat(5000));
    let state = BrowserState::new([Tab::new("0", "One\ntwo\u{2029}three", url).active()]);
    let content = sent(&member("browser", "list_tabs"), state);
    assert_eq!(content[0]["tabs"][0]["title"], "One two three");
    assert_eq!(content[0]["tabs"][0]["url"], format!("…data:,{}", "é".repeat(4089)));
}

#[test]
#[ignore = "needs the reference material"]
fn the_api_takes_every_change() {
    let call = member("browser", "new_tab");
    let result = ToolResult::new(&call, every_change());
    assert!(!result.is_error());
    check_turn(&call, &result);
}
