//! The API's limits on blocks, and what each kind of call may be answered with.

use crate::call::{Caller, ToolUse};

/// The most characters in the name of a call that is sent back.
pub(super) const MAX_NAME_CHARACTERS: usize = 200;

/// The most Base64 of one image, in the API's megabytes of 2^20 bytes.
pub(super) const MAX_IMAGE_MEGABYTES: usize = 10;
pub(super) const MAX_IMAGE_SIDE_PIXELS: u32 = 8000;

pub(super) const MAX_TABS: usize = 100;
pub(super) const MAX_STATE_CHANGES: usize = 200;
/// The most characters in any string of a `browser_state`.
pub(super) const MAX_BROWSER_CHARACTERS: usize = 4096;

/// Block types that share a result with no other type.
pub(super) const UNMIXED_TYPES: &[&str] = &["search_result", "tool_reference"];
/// The block types in a document's own content.
pub(super) const DOCUMENT_PART_TYPES: &[&str] = &["text", "image"];

/// The browser's members that are answered by a `browser_state` alone.
const TAB_MEMBERS: &[&str] = &["new_tab", "list_tabs", "switch_tab", "close_tab"];

/// The block types that a successful result may hold.
pub(super) enum Allowed {
    Only(&'static [&'static str]),
    /// Types that are newer than this crate are let through.
    AllBut(&'static [&'static str]),
}

/// One kind of call, and the content of its successful result.
pub(super) struct ResultRule {
    pub(super) allowed: Allowed,
    pub(super) may_be_empty: bool,
    /// The rule in words, to follow "the tool's result has a `text` block; ".
    pub(super) explanation: &'static str,
}

const FROM_CODE: ResultRule = ResultRule {
    allowed: Allowed::Only(&["text"]),
    may_be_empty: true,
    explanation: "code can only be given text, so call the tool directly",
};
const COMPUTER_MEMBER: ResultRule = ResultRule {
    allowed: Allowed::Only(&["text", "image"]),
    may_be_empty: true,
    explanation: "a computer action is answered with text and images",
};
const BROWSER_MEMBER: ResultRule = ResultRule {
    allowed: Allowed::Only(&["text", "image", "browser_state"]),
    may_be_empty: true,
    explanation: "a browser action is answered with text, images and one `browser_state`",
};
const TAB_MEMBER: ResultRule = ResultRule {
    allowed: Allowed::Only(&["browser_state"]),
    may_be_empty: false,
    explanation: "an action on tabs is answered with one `browser_state` and nothing else",
};
const ANY_OTHER: ResultRule = ResultRule {
    allowed: Allowed::AllBut(&["browser_state"]),
    may_be_empty: true,
    explanation: "only a member of the browser toolset is answered with that",
};

pub(super) fn result_rule(call: &ToolUse) -> &'static ResultRule {
    match call.toolset_name() {
        _ if call.caller() != Caller::Direct => &FROM_CODE,
        Some("computer") => &COMPUTER_MEMBER,
        Some("browser") if TAB_MEMBERS.contains(&call.name()) => &TAB_MEMBER,
        Some("browser") => &BROWSER_MEMBER,
        _ => &ANY_OTHER,
    }
}

/// The API's own sentence for a member that is skipped after a failure.
pub(super) fn not_executed_text(call: &ToolUse) -> &'static str {
    match call.toolset_name() {
        Some("computer") => "Not executed: an earlier computer action in this turn failed.",
        _ => "Not executed: an earlier action in this turn failed.",
    }
}
