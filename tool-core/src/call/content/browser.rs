//! The state of the browser after a call.

/// A `browser_state` block: every open tab, and what the call changed.
///
/// ```
/// # use tool_core::{ToolResult, ToolUse};
/// use tool_core::content::{BrowserState, Tab};
///
/// let call = ToolUse::new("toolu_1", "new_tab", serde_json::json!({})).in_toolset("browser");
/// let tabs = [Tab::new("1", "Rust", "https://rust-lang.org"), Tab::new("2", "", "").active()];
/// assert!(!ToolResult::new(&call, BrowserState::new(tabs).tab_opened("2")).is_error());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrowserState {
    /// Every open tab. Unless there is none, exactly one is active.
    pub tabs: Vec<Tab>,
    /// What happened during the call.
    pub changes: Vec<StateChange>,
}

/// One open tab.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tab {
    /// The id that you gave it.
    pub id: String,
    /// The title of its page, which may be empty.
    pub title: String,
    /// The URL of its page, which may be empty.
    pub url: String,
    /// Whether it is the active tab.
    pub active: bool,
}

/// Something that happened in the browser during a call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StateChange {
    /// A tab was opened, and is still open.
    TabOpened {
        /// The id of one of the tabs.
        tab_id: String,
    },
    /// A download began, and has not ended.
    DownloadStarted {
        /// The id that you gave the download.
        download_id: String,
        /// Where it is from.
        url: String,
    },
    /// A download ended.
    DownloadCompleted {
        /// The id that you gave the download.
        download_id: String,
        /// Where it is from.
        url: String,
        /// Where it was saved, if another tool can read it there.
        path: Option<String>,
        /// Its size.
        size_bytes: Option<u64>,
    },
    /// A download failed or was cancelled.
    DownloadFailed {
        /// The id that you gave the download.
        download_id: String,
        /// Where it is from.
        url: String,
        /// Why.
        error: Option<String>,
    },
}

impl BrowserState {
    /// A state in which nothing has changed.
    pub fn new(tabs: impl IntoIterator<Item = Tab>) -> Self {
        BrowserState { tabs: tabs.into_iter().collect(), changes: Vec::new() }
    }

    /// Adds a change.
    #[must_use]
    pub fn change(mut self, change: StateChange) -> Self {
        self.changes.push(change);
        self
    }

    /// Adds that the call opened this tab.
    #[must_use]
    pub fn tab_opened(self, tab_id: impl Into<String>) -> Self {
        self.change(StateChange::TabOpened { tab_id: tab_id.into() })
    }
}

impl Tab {
    /// A tab that is not the active one.
    pub fn new(id: impl Into<String>, title: impl Into<String>, url: impl Into<String>) -> Self {
        Tab { id: id.into(), title: title.into(), url: url.into(), active: false }
    }

    /// Makes it the active tab.
    #[must_use]
    pub fn active(self) -> Self {
        Tab { active: true, ..self }
    }
}
