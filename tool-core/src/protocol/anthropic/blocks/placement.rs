//! Which blocks may stand in a call's result, and beside which others.

use serde_json::Value;

use super::ContentError;
use super::table::{self, Allowed};
use crate::call::ToolUse;

/// Checks the `type`s of a successful result's blocks.
pub(super) fn check_types(call: &ToolUse, block_types: &[&str]) -> Result<(), ContentError> {
    let rule = table::result_rule(call);
    if block_types.is_empty() && !rule.may_be_empty {
        return Err(format!("the tool's result is empty; {}", rule.explanation));
    }
    let is_allowed = |block_type: &&str| match rule.allowed {
        Allowed::Only(listed) => listed.contains(block_type),
        Allowed::AllBut(listed) => !listed.contains(block_type),
    };
    if let Some(refused) = block_types.iter().find(|block_type| !is_allowed(block_type)) {
        return Err(format!("the tool's result has a block of `{refused}`; {}", rule.explanation));
    }
    for unmixed in table::UNMIXED_TYPES.iter().filter(|unmixed| block_types.contains(unmixed)) {
        if let Some(other) = block_types.iter().find(|block_type| *block_type != unmixed) {
            return Err(format!(
                "the tool's result has `{other}` beside `{unmixed}`, which must stand alone"
            ));
        }
    }
    if block_types.iter().filter(|block_type| **block_type == "browser_state").count() > 1 {
        return Err("the tool's result has more than one `browser_state`".into());
    }
    Ok(())
}

/// The API takes citations on all the search results of a request or on none, and so for documents.
pub(super) fn check_citations(blocks: &[Value]) -> Result<(), ContentError> {
    for citable in ["search_result", "document"] {
        let of_type = blocks.iter().filter(|block| block["type"] == citable);
        let settings = Vec::from_iter(of_type.map(|block| block["citations"]["enabled"] == true));
        if settings.contains(&true) && settings.contains(&false) {
            return Err(format!(
                "the tool's result has citations on some `{citable}` blocks and not on all"
            ));
        }
    }
    Ok(())
}

pub(super) fn type_of(block: &Value) -> Result<&str, ContentError> {
    block["type"].as_str().ok_or_else(|| "the tool's result has a block with no `type`".into())
}
