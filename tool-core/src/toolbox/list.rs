//! Reading a call with the list that was sent.

use super::dispatch::Input;
use super::{CallError, Toolbox, position, unknown};
use crate::array::{DynamicCall, Entry, ToolDefinition, ToolList};
use crate::call::ToolUse;
use crate::codec::{Decoder, ill_defined};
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
        let Some(entry) = entry.filter(|entry| entry.anthropic.facts().role.takes(call)) else {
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
        let definitions = T::TOOLS.entries.iter().enumerate();
        let is_of_family = |definition: &ToolDefinition| {
            definition.builtin().is_some_and(|declared| tool.is_version_of(declared))
        };
        // A toolbox may hold two of a family, such as both editors, so the name decides first.
        let by_name = position(&T::TOOLS, call).map(|index| (index, &T::TOOLS.entries[index]));
        let found = by_name.into_iter().chain(definitions).find(|(_, entry)| is_of_family(entry));
        if let Some((index, definition)) = found {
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
        // The API runs a server tool, so a call that reaches the program is never meant for one.
        let named = self.offered().filter(|entry| {
            let tool = &entry.anthropic;
            tool.facts().role == Role::Named && (tool.is_custom() || tool.client_tool().is_some())
        });
        unknown(call.name(), named.map(Entry::name))
    }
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
    let codec = entry.anthropic.raw_codec().map_err(ill_defined)?;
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
