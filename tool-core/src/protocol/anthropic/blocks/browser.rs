//! The rules of a `browser_state` block.
//!
//! A page chooses its title and its URL, so those are made to fit: a line break in one title would
//! otherwise fail every call while the tab is open. Ids and paths are the program's, and are checked.

use std::collections::HashSet;

use super::ContentError;
use super::table::{MAX_BROWSER_CHARACTERS, MAX_STATE_CHANGES, MAX_TABS};
use crate::call::ToolUse;
use crate::call::content::{BrowserState, StateChange, Tab};

pub(super) fn prepare(call: &ToolUse, state: &mut BrowserState) -> Result<(), ContentError> {
    fit_page_text(state);
    check(call, state).map_err(|cause| format!("the tool's `browser_state` {cause}"))
}

fn check(call: &ToolUse, state: &BrowserState) -> Result<(), ContentError> {
    check_tabs(&state.tabs)?;
    check_changes(state)?;
    if call.toolset_name() == Some("browser") && call.name() == "new_tab" {
        check_new_tab(state)?;
    }
    Ok(())
}

fn check_tabs(tabs: &[Tab]) -> Result<(), ContentError> {
    if tabs.len() > MAX_TABS {
        return Err(format!("has over {MAX_TABS} tabs"));
    }
    check_ids("tab", tabs.iter().map(|tab| tab.id.as_str()))?;
    let active = tabs.iter().filter(|tab| tab.active).count();
    if active != 1 && !tabs.is_empty() {
        return Err(format!("has {active} active tabs, and needs exactly one"));
    }
    Ok(())
}

fn check_changes(state: &BrowserState) -> Result<(), ContentError> {
    if state.changes.len() > MAX_STATE_CHANGES {
        return Err(format!("has over {MAX_STATE_CHANGES} changes"));
    }
    check_ids("download", state.changes.iter().filter_map(download_id))?;
    check_ids("opened tab", state.changes.iter().filter_map(opened_tab_id))?;
    for change in &state.changes {
        match change {
            StateChange::TabOpened { tab_id } if state.tabs.iter().all(|tab| tab.id != *tab_id) => {
                return Err(format!("opens the tab {tab_id:?}, which is not among its tabs"));
            }
            StateChange::DownloadCompleted { path: Some(path), .. } => check_line("path", path)?,
            _ => {}
        }
    }
    Ok(())
}

fn check_new_tab(state: &BrowserState) -> Result<(), ContentError> {
    let opened = Vec::from_iter(state.changes.iter().filter_map(opened_tab_id));
    match state.tabs.iter().find(|tab| tab.active) {
        Some(active) if opened == [active.id.as_str()] => Ok(()),
        _ => Err("needs exactly one `tab_opened` after `new_tab`, for the active tab".into()),
    }
}

fn check_ids<'a>(what: &str, ids: impl Iterator<Item = &'a str>) -> Result<(), ContentError> {
    let mut seen = HashSet::new();
    for id in ids {
        if id.is_empty() {
            return Err(format!("has an empty {what} id"));
        }
        check_line(&format!("{what} id"), id)?;
        if !seen.insert(id) {
            return Err(format!("has the {what} id {id:?} twice"));
        }
    }
    Ok(())
}

fn check_line(what: &str, text: &str) -> Result<(), ContentError> {
    if is_too_long(text) || text.contains(breaks_line) {
        return Err(format!(
            "has a {what} that is not one line of at most {MAX_BROWSER_CHARACTERS} characters"
        ));
    }
    Ok(())
}

fn opened_tab_id(change: &StateChange) -> Option<&str> {
    match change {
        StateChange::TabOpened { tab_id } => Some(tab_id),
        _ => None,
    }
}

fn download_id(change: &StateChange) -> Option<&str> {
    match change {
        StateChange::TabOpened { .. } => None,
        StateChange::DownloadStarted { download_id, .. }
        | StateChange::DownloadCompleted { download_id, .. }
        | StateChange::DownloadFailed { download_id, .. } => Some(download_id),
    }
}

fn fit_page_text(state: &mut BrowserState) {
    for tab in &mut state.tabs {
        fit_line(&mut tab.title);
        fit_url(&mut tab.url);
    }
    for change in &mut state.changes {
        match change {
            StateChange::TabOpened { .. } => {}
            StateChange::DownloadStarted { url, .. }
            | StateChange::DownloadCompleted { url, .. } => fit_url(url),
            StateChange::DownloadFailed { url, error, .. } => {
                fit_url(url);
                error.iter_mut().for_each(fit_line);
            }
        }
    }
}

/// A cut URL is marked at its start. `https://bank.example:<padding>@evil.example` would
/// otherwise be cut to a URL of the first host.
fn fit_url(url: &mut String) {
    if is_too_long(url) {
        url.insert(0, '…');
    }
    fit_line(url);
}

fn fit_line(text: &mut String) {
    let kept = text.chars().take(MAX_BROWSER_CHARACTERS);
    *text = kept.map(|character| if breaks_line(character) { ' ' } else { character }).collect();
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_BROWSER_CHARACTERS).is_some()
}

fn breaks_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}
