//! Every built-in tool. A new version is one more line here.

use super::BuiltinTool;
use super::row::Row;
use super::toolset::{BROWSER, COMPUTER, Members};
use crate::protocol::anthropic::facts::Role;

const fn client(name: &'static str) -> Row {
    let common = &["defer_loading", "strict", "allowed_callers", "input_examples"];
    Row { is_client: true, ..Row::new(name, Role::Named, common) }
}

const fn server(name: &'static str) -> Row {
    Row::new(name, Role::Named, &["defer_loading", "strict", "allowed_callers"])
}

const fn search(name: &'static str) -> Row {
    Row { role: Role::Search, ..server(name) }
}

const fn toolset(name: &'static str, members: &'static Members) -> Row {
    Row { members: Some(members), ..Row::new(name, Role::Toolset, &["configs", "allowed_callers"]) }
}

const SCREEN: Row =
    client("computer").needs(&["display_width_px", "display_height_px"]).takes(&["display_number"]);
const WEB_SEARCH: Row = server("web_search").takes(&[
    "max_uses",
    "allowed_domains",
    "blocked_domains",
    "user_location",
]);
const WEB_FETCH: Row = server("web_fetch").takes(&[
    "max_uses",
    "allowed_domains",
    "blocked_domains",
    "citations",
    "max_content_tokens",
]);

/// For a tool that is not in the table, whose options are all its user's business.
pub(super) const RAW: Row = client("");

macro_rules! table {
    ($($(#[$doc:meta])* $constant:ident $kind:literal $row:expr;)*) => {
        $(
            #[doc = concat!("`", $kind, "`.")]
            $(#[$doc])*
            pub const $constant: BuiltinTool = BuiltinTool::new(&$row.of_type($kind));
        )*

        pub(super) const ROWS: &[Row] = &[$($row.of_type($kind)),*];
    };
}

table! {
    BASH_20241022 "bash_20241022" client("bash").beta("computer-use-2024-10-22");
    BASH_20250124 "bash_20250124" client("bash");
    TEXT_EDITOR_20241022 "text_editor_20241022"
        client("str_replace_editor").beta("computer-use-2024-10-22");
    TEXT_EDITOR_20250124 "text_editor_20250124" client("str_replace_editor");
    TEXT_EDITOR_20250429 "text_editor_20250429" client("str_replace_based_edit_tool");
    TEXT_EDITOR_20250728 "text_editor_20250728"
        client("str_replace_based_edit_tool").takes(&["max_characters"]);
    MEMORY_20250818 "memory_20250818" client("memory");
    /// It needs [`display`](BuiltinTool::display).
    COMPUTER_20241022 "computer_20241022" SCREEN.beta("computer-use-2024-10-22");
    /// It needs [`display`](BuiltinTool::display).
    COMPUTER_20250124 "computer_20250124" SCREEN.beta("computer-use-2025-01-24");
    /// It needs [`display`](BuiltinTool::display).
    COMPUTER_20251124 "computer_20251124"
        SCREEN.takes(&["display_number", "enable_zoom"]).beta("computer-use-2025-11-24");
    WAIT_20261101 "wait_20261101"
        Row { common_keys: &[], ..client("wait") }.takes(&["max_wait_seconds"]);

    COMPUTER_TOOLSET_20260801 "computer_toolset_20260801" toolset("computer", &COMPUTER);
    /// `javascript_exec`, `file_upload`, `read_console` and `read_network` are off until enabled.
    BROWSER_TOOLSET_20260801 "browser_toolset_20260801" toolset("browser", &BROWSER);
    /// It needs [`server`](BuiltinTool::server).
    MCP_TOOLSET "mcp_toolset"
        Row::new("mcp_toolset", Role::Mcp, &["configs"])
            .needs(&["mcp_server_name"])
            .beta("mcp-client-2025-11-20");

    WEB_SEARCH_20250305 "web_search_20250305" WEB_SEARCH;
    WEB_SEARCH_20260209 "web_search_20260209" WEB_SEARCH;
    WEB_SEARCH_20260318 "web_search_20260318" WEB_SEARCH;
    WEB_FETCH_20250910 "web_fetch_20250910" WEB_FETCH;
    WEB_FETCH_20260209 "web_fetch_20260209" WEB_FETCH;
    WEB_FETCH_20260309 "web_fetch_20260309" WEB_FETCH;
    WEB_FETCH_20260318 "web_fetch_20260318" WEB_FETCH;
    CODE_EXECUTION_20250522 "code_execution_20250522"
        server("code_execution").beta("code-execution-2025-05-22");
    CODE_EXECUTION_20250825 "code_execution_20250825" server("code_execution");
    CODE_EXECUTION_20260120 "code_execution_20260120" server("code_execution");
    CODE_EXECUTION_20260521 "code_execution_20260521" server("code_execution");
    TOOL_SEARCH_TOOL_REGEX "tool_search_tool_regex" search("tool_search_tool_regex");
    TOOL_SEARCH_TOOL_REGEX_20251119 "tool_search_tool_regex_20251119"
        search("tool_search_tool_regex");
    TOOL_SEARCH_TOOL_BM25 "tool_search_tool_bm25" search("tool_search_tool_bm25");
    TOOL_SEARCH_TOOL_BM25_20251119 "tool_search_tool_bm25_20251119" search("tool_search_tool_bm25");
    /// It needs [`model`](BuiltinTool::model).
    ADVISOR_20260301 "advisor_20260301"
        server("advisor")
            .needs(&["model"])
            .takes(&["max_uses", "max_tokens"])
            .beta("advisor-tool-2026-03-01");
}
