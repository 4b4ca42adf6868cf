//! Reading a call with the list that was sent.

use super::dispatch::Input;
use super::{CallError, Toolbox, position, unknown};
use crate::array::{DynamicCall, Entry, ToolList};
use crate::call::ToolUse;
use crate::codec::{Decoder, InputError, ProblemKind};
use crate::protocol::anthropic::builtin::ClientTool;
use crate::protocol::anthropic::facts::Role;
use crate::spec::{self, ToolSpec};

impl ToolList {
    /// Reads a call of one of this list's tools into its variant of the toolbox `T`.
    ///
    /// It takes only what the list offers, and enforces the list's edits. A call of any other tool
    /// gets the error of one that never existed, and no error names a tool or a value that the
    /// list hides. Calls of dynamic tools go to the variant that has `#[tool(dynamic)]`.
    ///
    /// ```
    /// use tool_core::{ToolList, ToolUse, Toolbox};
    ///
    /// #[derive(Toolbox)]
    /// enum Call {
    ///     /// Check that the server is up
    ///     Ping,
    ///     /// Restart the server
    ///     Restart,
    /// }
    ///
    /// let mut list = ToolList::try_from(Call::TOOLS)?;
    /// list.retain(|name| name != "restart")?;
    ///
    /// let call = |name| ToolUse::new("toolu_1", name, serde_json::json!({}));
    /// assert!(matches!(list.read(&call("ping")), Ok(Call::Ping)));
    /// assert!(list.read::<Call>(&call("restart")).is_err());
    /// # Ok::<(), tool_core::DefinitionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the input is refused, the list does not offer the tool, or `T` has no variant for it.
    pub fn read<T: Toolbox>(&self, call: &ToolUse) -> Result<T, CallError> {
        let entry = self.find_offered(call.toolset_name().unwrap_or(call.name()));
        let Some(entry) = entry.filter(|entry| is_called_by(entry, call)) else {
            return Err(self.unknown(call));
        };
        if let Some(spec) = &entry.spec {
            read_custom(spec, call)
        } else if entry.anthropic.is_custom() {
            read_raw(entry, call)
        } else if let Some(tool) = entry.anthropic.client_tool() {
            self.read_builtin(entry, &tool, call)
        } else {
            Err(self.unknown(call))
        }
    }

    fn read_builtin<T: Toolbox>(
        &self,
        entry: &Entry,
        tool: &ClientTool,
        call: &ToolUse,
    ) -> Result<T, CallError> {
        // No typed input is known to fit a version that is not in the table.
        if !tool.kind().is_empty()
            && let Some(index) = position(&T::TOOLS, call)
            && let definition = &T::TOOLS.entries[index]
            && definition.builtin().is_some()
        {
            let input = Input { call, definition, decoder: None, client_tool: Some(tool) };
            return Ok(T::read_entry(index, input)?);
        }
        if call.toolset_name().is_some() && !entry.anthropic.enables_member(call.name()) {
            return Err(self.unknown(call));
        }
        Err(CallError::Builtin { name: call.name().into() })
    }

    #[cold]
    fn unknown(&self, call: &ToolUse) -> CallError {
        let named = self.offered().filter(|entry| entry.facts().role == Role::Named);
        unknown(call.name(), named.map(Entry::name))
    }
}

/// A toolset is called through its members, and any other entry by its own name.
#[inline]
fn is_called_by(entry: &Entry, call: &ToolUse) -> bool {
    (entry.anthropic.facts().role == Role::Toolset) == call.toolset_name().is_some()
}

#[inline]
fn read_custom<T: Toolbox>(spec: &ToolSpec, call: &ToolUse) -> Result<T, CallError> {
    let spec::Input::Derived(codec) = &spec.input else {
        return read_dynamic(spec.decoder()?, Some(spec), call);
    };
    // Not by name: the toolbox may have another tool of the same one.
    let entries = T::TOOLS.entries;
    let Some(index) = entries.iter().position(|definition| definition.has_codec(codec)) else {
        return Err(unhandled(call));
    };
    let decoder = Some(spec.decoder()?);
    Ok(T::read_entry(
        index,
        Input { call, definition: &entries[index], decoder, client_tool: None },
    )?)
}

fn read_raw<T: Toolbox>(entry: &Entry, call: &ToolUse) -> Result<T, CallError> {
    let codec = entry.anthropic.raw_codec().map_err(|cause| {
        let message = format!("the tool cannot check any input, as it is ill defined: {cause}");
        InputError::whole(ProblemKind::Definition, message)
    })?;
    read_dynamic(codec.decoder(), None, call)
}

fn read_dynamic<T: Toolbox>(
    decoder: Decoder,
    spec: Option<&ToolSpec>,
    call: &ToolUse,
) -> Result<T, CallError> {
    let variant = T::FROM_DYNAMIC.ok_or_else(|| unhandled(call))?;
    let input = call.decode(decoder, |reader| Ok(reader.to_value()))?;
    let original_name = spec.and_then(|spec| spec.original_name.clone());
    Ok(variant(DynamicCall { name: call.name().into(), original_name, input }))
}

fn unhandled(call: &ToolUse) -> CallError {
    CallError::Unhandled { name: call.name().into() }
}
