//! The rules about `tool_choice`.

use super::wire::WireTool;
use crate::check::nearest;
use crate::spec::DefinitionError;

/// The models that refuse `any` and `tool`.
const NO_FORCED_USE: [&str; 9] = [
    "claude-opus-5-5",
    "claude-opus-5-6",
    "claude-sonnet-5-5",
    "claude-sonnet-5-6",
    "claude-fable-5-1",
    "claude-fable-5-2",
    "claude-mythos-5-1",
    "claude-mythos-5-2",
    "claude-mythos-preview",
];

/// The `type` of the request's `thinking`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thinking {
    /// No thinking.
    Disabled,
    /// The model decides.
    Adaptive,
    /// Manual thinking, with a budget.
    Enabled,
    /// `between_tools`.
    BetweenTools,
}

/// Sees that the model can be made to call a tool.
pub(crate) fn check_forced_use(model: &str, thinking: Thinking) -> Result<(), DefinitionError> {
    const ADVICE: &str = "use `auto` with strict tools, and ask for the call in the prompt";
    let cause = if let Some(family) = refusing_family(model) {
        format!("{family} refuses forced tool use; {ADVICE}")
    } else if thinking == Thinking::Enabled {
        format!("tool use cannot be forced under manual thinking; {ADVICE}")
    } else {
        return Ok(());
    };
    Err(DefinitionError::new(cause))
}

/// Sees that `disable_parallel_tool_use` may stand beside these tools.
pub(crate) fn check_one_at_a_time(tools: &[&WireTool]) -> Result<(), DefinitionError> {
    let Some(tool) = tools.iter().find(|tool| tool.callers.code) else { return Ok(()) };
    let cause = "code execution may call it, so remove `disable_parallel_tool_use`, or set the \
                 tool's `allowed_callers` to \"direct\" alone";
    Err(DefinitionError::of_tool(&tool.name, cause))
}

/// Sees that the tool with this name is among `tools`, and that the model can call it directly.
pub(crate) fn check_forced_tool(tools: &[&WireTool], name: &str) -> Result<(), DefinitionError> {
    // A tool may share the name of an MCP server, and is then the one that is meant.
    let namesakes = tools.iter().filter(|tool| *tool.name == *name);
    let cause = match namesakes.max_by_key(|tool| tool.facts.role.has_name()) {
        None => explain_absence(tools, name),
        Some(tool) if !tool.facts.role.has_name() => {
            "a toolset cannot be forced; use `any` or `auto`".into()
        }
        Some(tool) if tool.callers.direct => return Ok(()),
        Some(tool) if tool.json.contains_key("allowed_callers") => {
            "it cannot be forced, as its `allowed_callers` lack \"direct\"".into()
        }
        Some(_) => "it cannot be forced, as it runs in code by default; give it \
                    `.allowed_callers(&[\"direct\"])`"
            .into(),
    };
    Err(DefinitionError::of_tool(name, cause))
}

fn explain_absence(tools: &[&WireTool], name: &str) -> String {
    let names: Vec<_> = tools.iter().map(|tool| &*tool.name).collect();
    if let Some(near) = nearest(name.as_bytes(), &names) {
        format!("it is not in the array; did you mean \"{near}\"?")
    } else if tools.iter().all(|tool| tool.facts.role.has_name()) {
        "it is not in the array".into()
    } else {
        "it is not in the array, and a toolset's members cannot be forced".into()
    }
}

/// Finds the family inside a dated id or a cloud's, such as `us.anthropic.claude-opus-5-5-v1:0`.
fn refusing_family(model: &str) -> Option<&'static str> {
    let model = model.to_ascii_lowercase().replace('.', "-");
    NO_FORCED_USE.into_iter().find(|family| {
        let Some((_, rest)) = model.split_once(family) else { return false };
        !rest.starts_with(|next: char| next.is_ascii_digit())
    })
}
