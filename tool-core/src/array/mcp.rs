//! The tools that an MCP server lists, as dynamic tools.

use std::collections::HashSet;
use std::{slice, vec};

use serde::Serialize;
use serde_json::Value;

use super::DynamicTool;
use super::renaming::legal_names;
use crate::protocol::anthropic::names::check_name;
use crate::schema::slim_output_schema;
use crate::spec::{DefinitionError, Metadata, OutputSchema, ToolSpec};

/// The tools of an MCP `tools/list` result, each with its title, annotations and output schema.
///
/// A tool that cannot be used is set aside in [`refused`](Self::refused), and the others load.
/// A name that the API refuses, such as `issues.list`, is sent as a legal one, and
/// [`DynamicTool::original_name`] gives it back.
///
/// ```
/// use serde_json::json;
/// use tool_core::McpTools;
///
/// let result = json!({"tools": [
///     {"name": "issues.list", "inputSchema": {"type": "object"}},
///     {"name": "broken", "inputSchema": {"type": "list"}},
/// ]});
/// let server = McpTools::load_under("tracker", &result)?;
///
/// let tool = server.get("tracker_issues_list").unwrap();
/// assert_eq!(tool.original_name(), "issues.list");
/// assert_eq!(server.refused()[0].tool(), Some("broken"));
/// # Ok::<(), tool_core::DefinitionError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct McpTools {
    tools: Vec<DynamicTool>,
    refused: Vec<DefinitionError>,
}

impl McpTools {
    /// Loads a result, as JSON or as a client's own type. It also takes the JSON-RPC response
    /// around one, or an array of tools, such as those of several pages.
    ///
    /// # Errors
    ///
    /// If the value holds no array of tools.
    pub fn load(result: &(impl Serialize + ?Sized)) -> Result<Self, DefinitionError> {
        McpTools::of_json(None, serde_json::to_value(result))
    }

    /// The same, with `namespace` and `_` before each name.
    ///
    /// # Errors
    ///
    /// As [`load`](Self::load), and if the namespace could not be a tool's name.
    pub fn load_under(
        namespace: &str,
        result: &(impl Serialize + ?Sized),
    ) -> Result<Self, DefinitionError> {
        check_name(namespace)
            .map_err(|cause| DefinitionError::new(format!("as a namespace, {}", cause.as_str())))?;
        McpTools::of_json(Some(namespace), serde_json::to_value(result))
    }

    /// The tools that loaded, in the server's order.
    pub fn tools(&self) -> &[DynamicTool] {
        &self.tools
    }

    /// The tool that the model calls by this name.
    pub fn get(&self, name: &str) -> Option<&DynamicTool> {
        self.tools.iter().find(|tool| tool.name() == name)
    }

    /// Why each of the other tools did not load, under the name that the server has for it.
    pub fn refused(&self) -> &[DefinitionError] {
        &self.refused
    }

    fn of_json(
        namespace: Option<&str>,
        result: serde_json::Result<Value>,
    ) -> Result<Self, DefinitionError> {
        let result = result.map_err(|error| DefinitionError::new(error.to_string()))?;
        let entries = entries_of(&result)?;
        let names = entries.iter().filter_map(name_of);
        let legal_names = legal_names(namespace, names.collect());

        let mut seen = HashSet::new();
        let mut loaded = McpTools { tools: Vec::new(), refused: Vec::new() };
        for (index, entry) in entries.iter().enumerate() {
            let tool = match name_of(entry) {
                None => Err(DefinitionError::new(format!("the tool at index {index} has no name"))),
                Some(name) if !seen.insert(name) => {
                    Err(DefinitionError::of_tool(name, "an earlier tool has the same name"))
                }
                Some(name) => load_tool(entry, name, &legal_names[name]),
            };
            match tool {
                Ok(tool) => loaded.tools.push(tool),
                Err(error) => loaded.refused.push(error),
            }
        }
        Ok(loaded)
    }
}

fn entries_of(result: &Value) -> Result<&Vec<Value>, DefinitionError> {
    let places = [result, &result["tools"], &result["result"]["tools"]];
    places.into_iter().find_map(Value::as_array).ok_or_else(|| {
        DefinitionError::new("this is not a `tools/list` result, which has an array of `tools`")
    })
}

fn name_of(entry: &Value) -> Option<&str> {
    entry["name"].as_str().filter(|name| !name.is_empty())
}

fn load_tool(entry: &Value, name: &str, legal_name: &str) -> Result<DynamicTool, DefinitionError> {
    let refuse = |cause: String| DefinitionError::of_tool(name, cause);
    // Python's SDK dumps its fields in snake case, unless it is told otherwise.
    let schema = entry.get("inputSchema").or(entry.get("input_schema"));
    let schema = schema.ok_or_else(|| refuse("it has no `inputSchema`".into()))?;
    let description = entry["description"].as_str().unwrap_or_default();
    let mut spec = ToolSpec::foreign(legal_name, description, schema).map_err(refuse)?;
    spec.metadata = metadata_of(entry);
    spec.original_name = Some(name.into());
    DynamicTool::of_spec(spec).map_err(|error| error.about(name))
}

fn metadata_of(entry: &Value) -> Metadata {
    let annotations = &entry["annotations"];
    let hint =
        |camel: &str, snake: &str| annotations[camel].as_bool().or(annotations[snake].as_bool());
    let title = entry["title"].as_str().or(annotations["title"].as_str());
    let output = [&entry["outputSchema"], &entry["output_schema"]];
    Metadata {
        title: title.map(|title| title.to_owned().into()),
        read_only: hint("readOnlyHint", "read_only_hint"),
        destructive: hint("destructiveHint", "destructive_hint"),
        idempotent: hint("idempotentHint", "idempotent_hint"),
        open_world: hint("openWorldHint", "open_world_hint"),
        output: output.into_iter().find(|schema| schema.is_object()).map(output_schema),
    }
}

/// The model never sees it, so one that cannot be converted is kept as it is, and costs no tool.
fn output_schema(schema: &Value) -> OutputSchema {
    OutputSchema::Foreign(slim_output_schema(schema).unwrap_or_else(|_| schema.clone()))
}

impl IntoIterator for McpTools {
    type Item = DynamicTool;
    type IntoIter = vec::IntoIter<DynamicTool>;

    fn into_iter(self) -> Self::IntoIter {
        self.tools.into_iter()
    }
}

impl<'a> IntoIterator for &'a McpTools {
    type Item = &'a DynamicTool;
    type IntoIter = slice::Iter<'a, DynamicTool>;

    fn into_iter(self) -> Self::IntoIter {
        self.tools.iter()
    }
}
