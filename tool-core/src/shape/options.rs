/// The `#[tool(...)]` keys that change a type's schema or how it is read.
#[derive(Clone, Copy)]
pub struct CodecOptions {
    /// The type's doc is the description of a tool, and so no part of its schema.
    pub is_tool: bool,
    /// The schema will be rewritten for some strict mode.
    pub strict: bool,
    pub keep_refs: bool,
    pub show_default: bool,
    pub allow_unknown_keys: bool,
    /// A string may hold what looks like a leaked `parameter` tag.
    pub allow_parameter_markup: bool,
    pub no_repair: bool,
    pub allow_unenforced_patterns: bool,
}

impl CodecOptions {
    pub const TOOL: CodecOptions = CodecOptions { is_tool: true, ..CodecOptions::DEFAULT };
    pub const DEFAULT: CodecOptions = CodecOptions {
        is_tool: false,
        strict: false,
        keep_refs: false,
        show_default: false,
        allow_unknown_keys: false,
        allow_parameter_markup: false,
        no_repair: false,
        allow_unenforced_patterns: false,
    };
}
