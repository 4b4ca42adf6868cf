//! The two toolsets, and the dated computer tools.

use std::time::Duration;

use serde_json::{Value, json};
use tool_core::__private::BuiltinInput;
use tool_core::builtin::{self, Browser, Computer, ElementRef, FormValue, Point, Target};
use tool_core::{InputError, ToolDefinition};

use crate::{assert_refused, read, read_member};

const DATED: [ToolDefinition; 4] = [
    builtin::COMPUTER_20241022.display(800, 600).definition(),
    builtin::COMPUTER_20250124.display(800, 600).definition(),
    builtin::COMPUTER_20251124.display(800, 600).definition(),
    builtin::COMPUTER_20251124.display(800, 600).enable_zoom().definition(),
];

fn computer(name: &str, input: Value) -> Result<Computer, InputError> {
    read_member(Computer::DEFINITION, name, input)
}

fn browser(name: &str, input: Value) -> Result<Browser, InputError> {
    read_member(Browser::DEFINITION, name, input)
}

#[test]
fn each_dated_version_takes_its_own_actions() {
    let every = [true; 4];
    let from_2025 = [false, true, true, true];
    for (input, taken_by) in [
        (json!({"action": "screenshot"}), every),
        (json!({"action": "cursor_position"}), every),
        (json!({"action": "type", "text": "a"}), every),
        (json!({"action": "key", "text": "a"}), every),
        (json!({"action": "mouse_move", "coordinate": [1, 2]}), every),
        (json!({"action": "double_click"}), every),
        (
            json!({"action": "left_click_drag", "start_coordinate": [0, 0], "coordinate": [1, 2]}),
            every,
        ),
        (json!({"action": "left_click_drag", "coordinate": [1, 2]}), [true, false, false, false]),
        (json!({"action": "left_click", "coordinate": [1, 2]}), from_2025),
        (json!({"action": "triple_click"}), from_2025),
        (json!({"action": "left_mouse_down"}), from_2025),
        (json!({"action": "left_mouse_up"}), from_2025),
        (json!({"action": "scroll", "scroll_direction": "up", "scroll_amount": 3}), from_2025),
        (json!({"action": "hold_key", "text": "a", "duration": 0.5}), from_2025),
        (json!({"action": "wait", "duration": 1}), from_2025),
        (json!({"action": "zoom", "region": [0, 0, 9, 9]}), [false, false, false, true]),
        (json!({"action": "key", "text": "a", "repeat": 2}), [false; 4]),
    ] {
        let is_taken = |version| read::<Computer>(version, input.clone()).is_ok();
        assert_eq!(DATED.map(is_taken), taken_by, "{input}");
    }
}

#[test]
fn a_dated_call_and_a_member_read_as_the_same_value() {
    let click = Ok(Computer::LeftClick { coordinate: Some([1, 2]), text: Some("ctrl".into()) });
    assert_eq!(computer("left_click", json!({"coordinate": [1, 2], "text": "ctrl"})), click);
    for key in ["text", "key"] {
        let input = json!({"action": "left_click", "coordinate": [1, 2], key: "ctrl"});
        assert_eq!(read(DATED[1], input), click);
    }
    let wait = read(DATED[1], json!({"action": "wait", "duration": 0.25}));
    assert_eq!(wait, Ok(Computer::Wait { duration: Duration::from_millis(250) }));
    assert_refused(computer("screenshot", json!({"action": "screenshot"})), "unknown key");
}

#[test]
fn a_target_is_a_point_or_an_element() {
    let hover = |target| browser("hover", json!({"target": target}));
    let over = |target| Ok(Browser::Hover { target, tab_id: None });
    assert_eq!(
        hover(json!({"type": "coordinate", "x": 1, "y": "2"})),
        over(Target::Point(Point { x: 1, y: 2 }))
    );
    assert_eq!(
        hover(json!({"type": "ref", "ref": "ref_7"})),
        over(Target::Element(ElementRef("ref_7".into())))
    );
    assert_refused(hover(json!({"type": "coordinate", "x": 1})), r#""y""#);
    assert_refused(hover(json!({"type": "ref", "ref": "a", "x": 1})), r#"unknown key "x""#);
}

#[test]
fn a_form_value_keeps_its_type() {
    for (sent, read) in [
        (json!("7"), FormValue::Text("7".into())),
        (json!(7), FormValue::Number(7.into())),
        (json!(true), FormValue::Bool(true)),
    ] {
        let input = json!({"target": {"type": "ref", "ref": "a"}, "value": sent});
        assert!(
            matches!(browser("form_input", input), Ok(Browser::FormInput { value, .. }) if value == read)
        );
    }
}

#[test]
fn a_member_that_is_off_is_refused_and_is_not_suggested() {
    const ENABLED: ToolDefinition =
        builtin::BROWSER_TOOLSET_20260801.enable(&["javascript_exec"]).definition();
    const ONLY: ToolDefinition =
        builtin::COMPUTER_TOOLSET_20260801.only(&["screenshot", "zoom"]).definition();
    const OFF_IN_JSON: ToolDefinition = builtin::COMPUTER_TOOLSET_20260801
        .json_options(r#"{"configs": {"type": {"enabled": false}}}"#)
        .definition();
    let text = json!({"text": "1"});
    assert_refused(browser("javascript_exec", text.clone()), "there is no action");
    read_member::<Browser>(ENABLED, "javascript_exec", text.clone()).unwrap();
    assert_refused(
        read_member::<Computer>(OFF_IN_JSON, "type", text.clone()),
        "there is no action",
    );
    assert_eq!(
        read_member::<Computer>(ONLY, "type", text).unwrap_err().to_string(),
        r#"invalid input: there is no action "type"; the actions are screenshot, zoom"#
    );
    assert_refused(computer("navigate", json!({"url": "back"})), "there is no action");
}
