//! Macros that declare the types under test. A "plain" type has `JsonSchema` and no `ToolType`.

/// Declares tools whose documentation does not matter.
macro_rules! tool {
    ($($item:item)*) => {$(
        /// A tool
        #[derive(Debug, serde::Deserialize, schemars::JsonSchema, tool_core::Tool)]
        #[tool(allow(undocumented, untyped))]
        $item
    )*};
}

/// Declares types with `ToolType`.
macro_rules! typed {
    ($($item:item)*) => {$(
        #[derive(Debug, PartialEq, serde::Deserialize, serde::Serialize)]
        #[derive(schemars::JsonSchema, tool_core::ToolType)]
        #[tool(allow(undocumented, untyped))]
        $item
    )*};
}

/// Declares types without it.
macro_rules! plain {
    ($($item:item)*) => {$(
        #[derive(Debug, PartialEq, serde::Deserialize, serde::Serialize, schemars::JsonSchema)]
        $item
    )*};
}

/// Runs the tests twice: on the types with `ToolType`, and on the same types without it.
macro_rules! typed_and_plain {
    (types { $($declaration:item)* } $($test:item)*) => {
        mod typed {
            use super::*;
            typed! { $($declaration)* }
            $($test)*
        }

        mod plain {
            use super::*;
            plain! { $($declaration)* }
            $($test)*
        }
    };
}
