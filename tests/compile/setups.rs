//! The ways that a user's package can be set up.

use crate::project::{DERIVE_TOOL, DERIVE_TYPE, Project};

#[test]
fn the_programs_compile_in_both_editions() {
    let programs = concat!(env!("CARGO_MANIFEST_DIR"), "/compile/programs/mod.rs");
    for edition in ["2021", "2024"] {
        let project = Project::with(&format!("edition_{edition}"), edition, "tool-core", "");
        project.accepts(&format!("#[path = {programs:?}] pub mod programs;"));
    }
}

#[test]
fn the_crate_can_be_renamed() {
    let project = Project::with("renamed", "2024", "claude", "");
    let source = format!(
        r#"pub mod facade {{ pub use claude as inner; }}
        /// A unit
        {DERIVE_TYPE} #[tool(crate = "crate::facade::inner")] pub enum Unit {{ C }}
        /// A tool
        {DERIVE_TOOL} #[tool(crate = claude, example = {{"unit": "C"}})]
        pub struct Get {{ pub unit: Unit }}
        #[derive(claude::Toolbox)] #[tool(crate = ::claude)] pub enum Call {{ Get(Get) }}
        pub const TOOLS: claude::Tools = claude::tools![Get];"#
    )
    .replace("tool_core", "claude");
    project.accepts(&source);
    project.says(&source.replace("#[tool(crate = ::claude)]", ""), &["`tool_core`"]);
}

#[test]
fn an_example_is_checked_against_a_type_of_another_crate() {
    Project::new("shapes").write(
        "src/lib.rs",
        format!(
            "{DERIVE_TYPE} pub struct Tree {{
                /** Its size */ #[schemars(range(max = 9))] pub size: u8,
                /** Its parts */ #[serde(default)] pub parts: Vec<Tree>,
            }}"
        ),
    );
    let project = Project::with("user", "2024", "tool-core", r#"shapes = { path = "../shapes" }"#);
    let source = |size| {
        format!(
            r#"/// Plant a tree
            {DERIVE_TOOL} #[tool(example = {{"tree": {{"size": 1, "parts": [{{"size": {size}}}]}}}})]
            pub struct Plant {{ /** The tree */ pub tree: shapes::Tree }}"#
        )
    };
    project.accepts(&source(9));
    project.says(&source(10), &["example 1, at `tree.parts[0].size`: expected "]);
}

#[test]
fn a_hole_names_the_feature_that_is_off() {
    let source = format!(
        r#"#[derive(serde::Deserialize, schemars::JsonSchema)] pub struct Uuid(pub String);
        /// Get a user
        {DERIVE_TOOL} #[tool(example = {{"id": "a"}})] pub struct Get {{ pub id: Uuid }}"#
    );
    Project::new("feature")
        .says(&source, &["if it is from uuid 1, turn on tool-core's `uuid` feature"]);
}

/// The words of these are not ours, so they have no snapshot.
#[test]
fn an_error_of_the_compiler_or_of_another_derive_gets_none_added() {
    let project = Project::new("foreign_errors");
    for ty in ["Absent", "Option<Vec<Absent>>", "NoSchema", "Vec<NoDeserialize>"] {
        let plain = format!(
            "#[derive(serde::Deserialize, tool_core::ToolType)] pub struct NoSchema(pub String);
            #[derive(schemars::JsonSchema, tool_core::ToolType)] pub struct NoDeserialize;
            /// A tool
            #[derive(serde::Deserialize, schemars::JsonSchema)] /* ours */
            pub struct Search {{ /** A */ pub a: {ty}, /** B */ pub b: u8 }}"
        );
        let ours = plain.replace("/* ours */", "#[derive(tool_core::Tool)]")
            + "const _: tool_core::Tools = tool_core::tools![Search];";
        let (mut before, mut after) = (project.check(&plain), project.check(&ours));
        assert!(before[0].starts_with("error"), "{before:?}");
        for messages in [&mut before, &mut after] {
            messages.sort();
        }
        assert_eq!(after, before);
    }
}
