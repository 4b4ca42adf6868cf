//! The computer toolset, and the dated computer tools before it.

use std::time::Duration;

use serde_json::{Value, json};

use super::action::actions;
use super::argument::{Argument, unexpected};
use super::version::{Difference, Version};
use crate::protocol::anthropic::builtin::ClientTool;
use crate::{InputError, ToolUse};

actions! {
    /// A call of a member of the computer toolset, or an action of a dated computer tool. As a
    /// `Toolbox` variant it declares [`COMPUTER_TOOLSET_20260801`](crate::builtin::COMPUTER_TOOLSET_20260801).
    ///
    /// Positions are pixels of a screenshot, from its top left.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Computer {
        /// Take a screenshot.
        "screenshot" => Screenshot,
        /// Take a screenshot of a rectangle.
        "zoom" => Zoom {
            /// Its left, top, right and bottom.
            region: [u32; 4],
        },
        /// Say where the pointer is.
        "cursor_position" => CursorPosition,
        /// Move the pointer.
        "mouse_move" => MouseMove {
            /// Where to, as x and y.
            coordinate: [u32; 2],
        },
        /// Click the left button.
        "left_click" => LeftClick {
            /// Where, as x and y. With none, where the pointer is.
            coordinate: Option<[u32; 2]>,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            text: Option<String>,
        },
        /// Click the right button.
        "right_click" => RightClick {
            /// Where, as x and y. With none, where the pointer is.
            coordinate: Option<[u32; 2]>,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            text: Option<String>,
        },
        /// Click the middle button.
        "middle_click" => MiddleClick {
            /// Where, as x and y. With none, where the pointer is.
            coordinate: Option<[u32; 2]>,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            text: Option<String>,
        },
        /// Click the left button twice.
        "double_click" => DoubleClick {
            /// Where, as x and y. With none, where the pointer is.
            coordinate: Option<[u32; 2]>,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            text: Option<String>,
        },
        /// Click the left button three times.
        "triple_click" => TripleClick {
            /// Where, as x and y. With none, where the pointer is.
            coordinate: Option<[u32; 2]>,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            text: Option<String>,
        },
        /// Drag with the left button.
        "left_click_drag" => LeftClickDrag {
            /// Where from. Only `computer_20241022` may leave it out, to start at the pointer.
            start_coordinate: Option<[u32; 2]>,
            /// Where to.
            coordinate: [u32; 2],
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            text: Option<String>,
        },
        /// Press the left button, and keep it down.
        "left_mouse_down" => LeftMouseDown,
        /// Release the left button.
        "left_mouse_up" => LeftMouseUp,
        /// Turn the wheel.
        "scroll" => Scroll {
            /// Which way.
            scroll_direction: ScrollDirection,
            /// How many notches.
            scroll_amount: u32,
            /// Where, as x and y. With none, where the pointer is.
            coordinate: Option<[u32; 2]>,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            text: Option<String>,
        },
        /// Type text.
        "type" => Type {
            /// The text.
            text: String,
        },
        /// Press keys.
        "key" => Key {
            /// A key, or keys joined by `+`, such as `ctrl+s`.
            text: String,
            /// How many times, from 1 to 100. The default is 1.
            repeat: Option<u32> = 1..=100,
        },
        /// Hold keys down.
        "hold_key" => HoldKey {
            /// A key, or keys joined by `+`, such as `ctrl+s`.
            text: String,
            /// For how long, up to 300 seconds.
            duration: Duration = 0..=300,
        },
        /// Do nothing for a while.
        "wait" => Wait {
            /// For how long, up to 300 seconds.
            duration: Duration = 0..=300,
        },
    }
}

const CLICKS: &[&str] =
    &["left_click", "right_click", "middle_click", "double_click", "triple_click"];

const DRAG_HAS_A_START: Difference =
    Difference::Required { actions: &["left_click_drag"], key: "start_coordinate" };
const NO_REPEAT: Difference = Difference::NoKey { actions: &["key"], key: "repeat" };
const NO_ZOOM: Difference = Difference::NoActions(&["zoom"]);
const MODIFIERS_AS_KEY: Difference =
    Difference::Alias { actions: CLICKS, key: "text", alias: "key" };

static TOOLSET: Version =
    Version::named(ACTIONS, &[DRAG_HAS_A_START, Difference::Integer { key: "duration" }]);
static DATED_WITH_ZOOM: Version =
    Version::tagged("action", ACTIONS, &[DRAG_HAS_A_START, NO_REPEAT, MODIFIERS_AS_KEY]);
static DATED: Version =
    Version::tagged("action", ACTIONS, &[DRAG_HAS_A_START, NO_REPEAT, MODIFIERS_AS_KEY, NO_ZOOM]);
static FIRST: Version = Version::tagged(
    "action",
    ACTIONS,
    &[
        NO_REPEAT,
        NO_ZOOM,
        Difference::NoActions(&[
            "triple_click",
            "left_mouse_down",
            "left_mouse_up",
            "scroll",
            "hold_key",
            "wait",
        ]),
        Difference::NoKey { actions: CLICKS, key: "coordinate" },
        Difference::NoKey { actions: CLICKS, key: "text" },
    ],
);

impl Computer {
    pub(crate) fn from_call(tool: &ClientTool, call: &ToolUse) -> Result<Self, InputError> {
        let arguments = match tool.kind() {
            _ if call.toolset_name().is_some() => {
                TOOLSET.check_member(call, tool.enabled_members())
            }
            "computer_20241022" => FIRST.check(call),
            _ if tool.enables_zoom() => DATED_WITH_ZOOM.check(call),
            _ => DATED.check(call),
        };
        Computer::from_arguments(arguments?)
    }
}

/// Which way to scroll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrollDirection {
    /// Toward the top.
    Up,
    /// Toward the bottom.
    Down,
    /// Toward the left edge.
    Left,
    /// Toward the right edge.
    Right,
}

impl Argument for ScrollDirection {
    fn schema() -> Value {
        json!({"enum": ["up", "down", "left", "right"]})
    }

    fn read(value: Value) -> Result<Self, String> {
        match value.as_str() {
            Some("up") => Ok(ScrollDirection::Up),
            Some("down") => Ok(ScrollDirection::Down),
            Some("left") => Ok(ScrollDirection::Left),
            Some("right") => Ok(ScrollDirection::Right),
            _ => Err(unexpected()),
        }
    }
}
