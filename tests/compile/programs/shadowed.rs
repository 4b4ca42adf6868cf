//! Generated code relies on no name of the user's scope.

/// Here the derives of serde and schemars work too.
mod names {
    #![allow(non_camel_case_types, unused_macros)]

    struct Ok;
    struct Err;
    struct Result;
    struct Box;
    struct Vec;
    struct Default;
    struct Shape;
    struct Tools;
    struct Unknown;
    trait Tool {}
    trait Sized {}
    mod core {}
    macro_rules! panic {
        () => {};
    }
    macro_rules! unreachable {
        () => {};
    }
    macro_rules! compile_error {
        () => {};
    }

    /// Search
    #[derive(serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
    #[tool(eager_input_streaming, example = {"page": 1})]
    struct Search {
        /// Which page
        #[schemars(range(min = 1))]
        page: u8,
    }

    impl Search {
        const DEFINITION: u8 = 0;
        const SHAPE: u8 = 0;
        const READ: u8 = 0;
    }

    #[derive(tool_core::Toolbox)]
    enum Call {
        Search(Search),
    }

    const TOOLS: tool_core::Tools = tool_core::tools![Search];
}

/// Only our derives, as the others need more of the prelude.
#[no_implicit_prelude]
mod no_prelude {
    #![allow(non_camel_case_types, unused_macros)]

    struct Some;
    struct None;
    struct Option;
    struct str;
    struct u64;
    macro_rules! concat {
        () => {};
    }
    macro_rules! module_path {
        () => {};
    }

    const MOST: u8 = 9;

    #[derive(::tool_core::ToolType)]
    struct Page {
        #[doc = ::std::concat!("Its ", "title")]
        #[schemars(length(max = MOST))]
        title: ::std::string::String,
        /// Its number
        #[schemars(range(max = MOST))]
        number: u8,
    }

    #[derive(::tool_core::ToolType)]
    #[serde(untagged)]
    enum Place {
        Page(Page),
        #[deprecated]
        Pages(Page, Page),
        #[serde(skip)]
        Nowhere,
    }

    #[derive(::tool_core::Toolbox)]
    enum Empty {}

    const TOOLS: ::tool_core::Tools = ::tool_core::tools![];
}
