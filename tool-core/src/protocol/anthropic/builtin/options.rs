//! The typed options of built-in tools.

use super::BuiltinTool;

/// Where an option goes in the entry's JSON.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Key(&'static str),
    /// The second key, in the object that is under the first.
    Inside(&'static str, &'static str),
    /// It changes `configs`, which the options of this kind write together.
    Members,
    /// It has no key of its own, and every entry takes it.
    Elsewhere,
}

macro_rules! option_ids {
    ($($id:ident => $place:expr,)*) => {
        #[derive(Clone, Copy)]
        pub(super) enum OptionId {
            $($id),*
        }

        impl OptionId {
            /// In the order in which they are sent.
            pub(super) const ALL: &[OptionId] = &[$(OptionId::$id),*];

            pub(super) const fn place(self) -> Place {
                match self {
                    $(OptionId::$id => $place),*
                }
            }
        }
    };
}

option_ids! {
    McpServerName => Place::Key("mcp_server_name"),
    Model => Place::Key("model"),
    DisplayWidthPx => Place::Key("display_width_px"),
    DisplayHeightPx => Place::Key("display_height_px"),
    DisplayNumber => Place::Key("display_number"),
    EnableZoom => Place::Key("enable_zoom"),
    MaxCharacters => Place::Key("max_characters"),
    MaxWaitSeconds => Place::Key("max_wait_seconds"),
    MaxUses => Place::Key("max_uses"),
    MaxTokens => Place::Key("max_tokens"),
    MaxContentTokens => Place::Key("max_content_tokens"),
    AllowedDomains => Place::Key("allowed_domains"),
    BlockedDomains => Place::Key("blocked_domains"),
    Citations => Place::Inside("citations", "enabled"),
    UserCity => Place::Inside("user_location", "city"),
    UserRegion => Place::Inside("user_location", "region"),
    UserCountry => Place::Inside("user_location", "country"),
    UserTimezone => Place::Inside("user_location", "timezone"),
    InputExamples => Place::Key("input_examples"),
    Strict => Place::Key("strict"),
    AllowedCallers => Place::Key("allowed_callers"),
    DeferLoading => Place::Key("defer_loading"),
    Enable => Place::Members,
    Disable => Place::Members,
    Only => Place::Members,
    Defer => Place::Members,
    JsonOptions => Place::Elsewhere,
    Beta => Place::Elsewhere,
}

impl OptionId {
    /// The key of the entry that it is sent under.
    pub(super) const fn top_key(self) -> Option<&'static str> {
        match self.place() {
            Place::Key(key) | Place::Inside(key, _) => Some(key),
            Place::Members => Some("configs"),
            Place::Elsewhere => None,
        }
    }
}

/// The value that an option was given.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    On,
    Count(u32),
    Text(&'static str),
    List(Names),
    /// JSON text, which is parsed at first use.
    Json(&'static str),
}

type Names = &'static [&'static str];

macro_rules! options {
    ($($(#[$doc:meta])* $method:ident($($value:ident: $type:ty)?) => $id:ident: $setting:ident;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub const fn $method(self $(, $value: $type)?) -> Self {
            self.set(stringify!($method), OptionId::$id, Setting::$setting $(($value))?)
        }
    )*};
}

/// # Options
///
/// One that the tool does not have is a compile error at the array. So is a list given twice.
impl BuiltinTool {
    options! {
        /// The MCP toolset's `mcp_server_name`.
        server(name: &'static str) => McpServerName: Text;
        /// The advisor's `model`.
        model(id: &'static str) => Model: Text;
        /// The computer tool's X11 `display_number`.
        display_number(number: u32) => DisplayNumber: Count;
        /// Sets the computer tool's `enable_zoom`.
        enable_zoom() => EnableZoom: On;
        /// The text editor's `max_characters`.
        max_characters(most: u32) => MaxCharacters: Count;
        /// The wait tool's `max_wait_seconds`.
        max_wait_seconds(most: u32) => MaxWaitSeconds: Count;
        /// `max_uses` of web search, web fetch or the advisor.
        max_uses(most: u32) => MaxUses: Count;
        /// The advisor's `max_tokens`.
        max_tokens(most: u32) => MaxTokens: Count;
        /// Web fetch's `max_content_tokens`.
        max_content_tokens(most: u32) => MaxContentTokens: Count;
        /// `allowed_domains` of web search or web fetch.
        allowed_domains(domains: Names) => AllowedDomains: List;
        /// `blocked_domains` of web search or web fetch.
        blocked_domains(domains: Names) => BlockedDomains: List;
        /// Turns on web fetch's `citations`.
        citations() => Citations: On;
        /// The city of web search's `user_location`.
        user_city(city: &'static str) => UserCity: Text;
        /// The region of web search's `user_location`.
        user_region(region: &'static str) => UserRegion: Text;
        /// The country of web search's `user_location`, as a two-letter code.
        user_country(country: &'static str) => UserCountry: Text;
        /// The IANA time zone of web search's `user_location`.
        user_timezone(timezone: &'static str) => UserTimezone: Text;
        /// A client tool's `input_examples`, as the text of a JSON array of objects.
        examples(json: &'static str) => InputExamples: Json;
        /// Sets a built-in tool's `strict`.
        strict() => Strict: On;
        /// A built-in tool's `allowed_callers`.
        allowed_callers(callers: Names) => AllowedCallers: List;
        /// Turns on these members of a toolset.
        enable(members: Names) => Enable: List;
        /// Turns off these members of a toolset.
        disable(members: Names) => Disable: List;
        /// Turns on these members of a toolset, and turns off the rest.
        only(members: Names) => Only: List;
        /// Defers these members of a toolset. [`deferred`](Self::deferred) defers them all.
        ///
        /// Only an MCP toolset may have some members deferred and others loaded.
        defer(members: Names) => Defer: List;
        /// Any other keys of the entry, as the text of a JSON object. It is parsed at first use.
        ///
        /// It may add to what the other options set, and may not change it.
        json_options(json: &'static str) => JsonOptions: Json;
        /// The beta header that the entry needs, in place of the one that is known.
        beta(header: &'static str) => Beta: Text;
    }

    /// The computer tool's `display_width_px` and `display_height_px`.
    #[must_use]
    pub const fn display(self, width: u32, height: u32) -> Self {
        let tool = self.set("display", OptionId::DisplayWidthPx, Setting::Count(width));
        tool.set("display", OptionId::DisplayHeightPx, Setting::Count(height))
    }

    pub(super) const fn set(
        mut self,
        method: &'static str,
        id: OptionId,
        setting: Setting,
    ) -> Self {
        let replaced = self.settings[id as usize].replace(setting);
        if let Some(Setting::List(_) | Setting::Json(_)) = replaced {
            self.repeated_method = Some(method);
        }
        self
    }
}
