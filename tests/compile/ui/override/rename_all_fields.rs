#[derive(serde::Deserialize, schemars::JsonSchema, tool_core::ToolType)]
#[schemars(rename_all_fields = "camelCase")]
enum Action {
    Delete {
        /// Whether to change nothing
        dry_run: Option<bool>,
    },
}

fn main() {}
