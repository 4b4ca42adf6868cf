//! The typed options of built-in tools.

use super::super::{Source, ToolDefinition};
use crate::text::position;

/// Where each option goes in the JSON. A key with a dot is inside an object, and those that
/// start with `+` are not sent as they are.
pub(super) const KEYS: [&str; 28] = [
    "mcp_server_name",
    "model",
    "display_width_px",
    "display_height_px",
    "display_number",
    "enable_zoom",
    "max_characters",
    "max_wait_seconds",
    "max_uses",
    "max_tokens",
    "max_content_tokens",
    "allowed_domains",
    "blocked_domains",
    "citations.enabled",
    "user_location.city",
    "user_location.region",
    "user_location.country",
    "user_location.timezone",
    "input_examples",
    "strict",
    "allowed_callers",
    "defer_loading",
    "+enable",
    "+disable",
    "+only",
    "+defer",
    "+json_options",
    "+beta",
];

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Unset,
    On,
    Count(u32),
    Text(&'static str),
    List(&'static [&'static str]),
    /// JSON text, which is parsed at first use.
    Json(&'static str),
}

pub(super) const fn slot(key: &str) -> usize {
    position(&KEYS, key.as_bytes()).expect("every option is in `KEYS`")
}

macro_rules! options {
    ($($(#[$doc:meta])* $method:ident($($value:ident: $type:ty)?) $key:literal $setting:ident;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub const fn $method(self $(, $value: $type)?) -> Self {
            self.set(stringify!($method), $key, Setting::$setting $(($value))?)
        }
    )*};
}

type Names = &'static [&'static str];

/// # Options of built-in tools
///
/// One that the tool does not have is a compile error at the array. So is a list given twice.
impl ToolDefinition {
    options! {
        /// The MCP toolset's `mcp_server_name`.
        server(name: &'static str) "mcp_server_name" Text;
        /// The advisor's `model`.
        model(id: &'static str) "model" Text;
        /// The computer tool's X11 `display_number`.
        display_number(number: u32) "display_number" Count;
        /// Sets the computer tool's `enable_zoom`.
        enable_zoom() "enable_zoom" On;
        /// The text editor's `max_characters`.
        max_characters(most: u32) "max_characters" Count;
        /// The wait tool's `max_wait_seconds`.
        max_wait_seconds(most: u32) "max_wait_seconds" Count;
        /// `max_uses` of web search, web fetch or the advisor.
        max_uses(most: u32) "max_uses" Count;
        /// The advisor's `max_tokens`.
        max_tokens(most: u32) "max_tokens" Count;
        /// Web fetch's `max_content_tokens`.
        max_content_tokens(most: u32) "max_content_tokens" Count;
        /// `allowed_domains` of web search or web fetch.
        allowed_domains(domains: Names) "allowed_domains" List;
        /// `blocked_domains` of web search or web fetch.
        blocked_domains(domains: Names) "blocked_domains" List;
        /// Turns on web fetch's `citations`.
        citations() "citations.enabled" On;
        /// The city of web search's `user_location`.
        user_city(city: &'static str) "user_location.city" Text;
        /// The region of web search's `user_location`.
        user_region(region: &'static str) "user_location.region" Text;
        /// The country of web search's `user_location`, as a two-letter code.
        user_country(country: &'static str) "user_location.country" Text;
        /// The IANA time zone of web search's `user_location`.
        user_timezone(timezone: &'static str) "user_location.timezone" Text;
        /// A client tool's `input_examples`, as the text of a JSON array of objects.
        examples(json: &'static str) "input_examples" Json;
        /// Sets a built-in tool's `strict`.
        strict() "strict" On;
        /// A built-in tool's `allowed_callers`.
        allowed_callers(callers: Names) "allowed_callers" List;
        /// Turns on these members of a toolset.
        enable(members: Names) "+enable" List;
        /// Turns off these members of a toolset.
        disable(members: Names) "+disable" List;
        /// Turns on these members of a toolset, and turns off the rest.
        only(members: Names) "+only" List;
        /// Defers these members of a toolset. [`deferred`](Self::deferred) defers them all.
        ///
        /// Only an MCP toolset may have some members deferred and others loaded.
        defer(members: Names) "+defer" List;
        /// Any other keys of the entry, as the text of a JSON object. It is parsed at first use.
        ///
        /// It may add to what the other options set, and may not change it.
        json_options(json: &'static str) "+json_options" Json;
        /// The beta header that the entry needs, in place of the one that is known.
        beta(header: &'static str) "+beta" Text;
    }

    /// The computer tool's `display_width_px` and `display_height_px`.
    #[must_use]
    pub const fn display(self, width: u32, height: u32) -> Self {
        self.set("display", "display_width_px", Setting::Count(width)).set(
            "display",
            "display_height_px",
            Setting::Count(height),
        )
    }

    const fn set(mut self, method: &'static str, key: &str, setting: Setting) -> Self {
        match &mut self.source {
            Source::Builtin(builtin) => {
                let before = std::mem::replace(&mut builtin.settings[slot(key)], setting);
                if let Setting::List(_) | Setting::Json(_) = before {
                    builtin.repeated = Some(method);
                }
            }
            Source::Custom(custom) => self.source = Source::Misconfigured(*custom, method),
            Source::Misconfigured(..) => {}
        }
        self
    }
}
