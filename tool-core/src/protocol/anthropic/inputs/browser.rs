//! The browser toolset.

use std::time::Duration;

use super::action::actions;
use super::version::Version;
use super::{ElementRef, FormValue, PageFilter, Point, ScrollDirection, Target};
use crate::protocol::anthropic::builtin::ClientTool;
use crate::{InputError, ProblemKind, ToolUse};

actions! {
    /// A call of a member of the browser toolset. As a `Toolbox` variant it declares
    /// [`BROWSER_TOOLSET_20260801`](crate::builtin::BROWSER_TOOLSET_20260801).
    ///
    /// The four members that act on tabs are answered with a
    /// [`BrowserState`](crate::content::BrowserState) alone.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Browser {
        /// Load a page.
        "navigate" => Navigate {
            /// A URL of any scheme, or `back`, `forward` or `reload`.
            url: String,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Take a screenshot.
        "screenshot" => Screenshot {
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Take a screenshot of a rectangle.
        "zoom" => Zoom {
            /// Its left, top, right and bottom.
            region: [u32; 4],
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Give the page's text.
        "get_page_text" => GetPageText {
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Give the page's accessibility tree, with a reference for each element.
        "read_page" => ReadPage {
            /// Which elements. With none, the visible ones.
            filter: Option<PageFilter>,
            /// How deep, from 1. The default is 15.
            depth: Option<u32> = 1..=u32::MAX,
            /// The element to start at.
            r#ref: Option<String>,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Find elements.
        "find" => Find {
            /// What they are, in words.
            query: String,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Give the console's messages. It is off by default.
        "read_console" => ReadConsole {
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Give the page's requests. It is off by default.
        "read_network" => ReadNetwork {
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Click the left button.
        "left_click" => LeftClick {
            /// Where.
            target: Target,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            modifiers: Option<String>,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Click the right button.
        "right_click" => RightClick {
            /// Where.
            target: Target,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            modifiers: Option<String>,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Click the middle button.
        "middle_click" => MiddleClick {
            /// Where.
            target: Target,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            modifiers: Option<String>,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Click the left button twice.
        "double_click" => DoubleClick {
            /// Where.
            target: Target,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            modifiers: Option<String>,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Click the left button three times.
        "triple_click" => TripleClick {
            /// Where.
            target: Target,
            /// Keys to hold meanwhile, such as `ctrl+shift`.
            modifiers: Option<String>,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Rest the pointer on something.
        "hover" => Hover {
            /// Where.
            target: Target,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Move the pointer.
        "mouse_move" => MouseMove {
            /// Where.
            target: Point,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Press the left button, and keep it down.
        "left_mouse_down" => LeftMouseDown {
            /// Where.
            target: Point,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Release the left button.
        "left_mouse_up" => LeftMouseUp {
            /// Where.
            target: Point,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Drag with the left button.
        "left_click_drag" => LeftClickDrag {
            /// Where from.
            from: Point,
            /// Where to.
            target: Point,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Turn the wheel.
        "scroll" => Scroll {
            /// Where.
            target: Point,
            /// Which way.
            scroll_direction: ScrollDirection,
            /// How many notches, from 1 to 10. The default is 3.
            scroll_amount: Option<u32> = 1..=10,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Bring an element into view.
        "scroll_to" => ScrollTo {
            /// The element.
            target: ElementRef,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Type text.
        "type" => Type {
            /// The text.
            text: String,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Press keys.
        "key" => Key {
            /// A key, or keys joined by `+`, such as `ctrl+s`.
            text: String,
            /// How many times, from 1 to 100. The default is 1.
            repeat: Option<u32> = 1..=100,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Hold keys down.
        "hold_key" => HoldKey {
            /// A key, or keys joined by `+`, such as `ctrl+s`.
            text: String,
            /// For how long, up to 30 seconds.
            duration: Duration = 0..=30,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Do nothing for a while.
        "wait" => Wait {
            /// For how long, up to 30 seconds.
            duration: Duration = 0..=30,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Set a field of a form.
        "form_input" => FormInput {
            /// The element.
            target: ElementRef,
            /// Its new value.
            value: FormValue,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Give files to a file input. There is at least one. It is off by default.
        "file_upload" => FileUpload {
            /// The element.
            target: ElementRef,
            /// Files on the browser's machine, as the model wrote them.
            paths: Option<Vec<String>>,
            /// Files that the program has staged.
            document_ids: Option<Vec<String>>,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Run a script in the page. It is off by default.
        "javascript_exec" => JavascriptExec {
            /// The script.
            text: String,
            /// The tab. With none, the active one.
            tab_id: Option<String>,
        },
        /// Open a tab, and make it the active one.
        "new_tab" => NewTab,
        /// List the tabs.
        "list_tabs" => ListTabs,
        /// Make a tab the active one.
        "switch_tab" => SwitchTab {
            /// The tab.
            tab_id: String,
        },
        /// Close a tab.
        "close_tab" => CloseTab {
            /// The tab.
            tab_id: String,
        },
    }
}

static TOOLSET: Version = Version::named(ACTIONS, &[]);

impl Browser {
    pub(crate) fn from_call(tool: &ClientTool, call: &ToolUse) -> Result<Self, InputError> {
        let arguments = TOOLSET.check_member(call, tool.enabled_members())?;
        let member = Browser::from_arguments(arguments)?;
        check_upload(&member)?;
        Ok(member)
    }
}

fn check_upload(member: &Browser) -> Result<(), InputError> {
    if let Browser::FileUpload { paths, document_ids, .. } = member
        && paths.iter().chain(document_ids).all(Vec::is_empty)
    {
        let message = "give at least one file, in `paths` or `document_ids`";
        return Err(InputError::whole(ProblemKind::MissingKey, message.into()));
    }
    Ok(())
}
