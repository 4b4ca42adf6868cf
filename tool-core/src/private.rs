//! What generated code calls. None of it is under semver.

pub use std::mem::size_of;
pub use std::option::Option::{None, Some};
pub use std::primitive::{i128, str, u64, usize};
pub use std::result::Result;
pub use std::{concat, module_path, unreachable};

pub use tool_core_derive::tools;
pub use tool_core_shared::as_trimmed_text;

pub use crate::array::literal::{Part, check, count, flatten, waivers};
pub use crate::array::{BuiltinInput, NotADefinition, Rendered, State};
pub use crate::format::Format;
pub use crate::json::{Node, Number, Read};
pub use crate::lint::advice::{Advice, is_short, is_text, is_undocumented};
pub use crate::lint::audit::{
    check_beside_a_tag, check_buffered_field, check_constraint, check_custom_option,
    check_hidden_field, check_in_a_closed_object, check_map_keys, check_no_key_is_shared,
    check_no_key_is_taken, check_not_endless, check_not_shadowed, check_shares_an_object,
};
pub use crate::lint::constant::{
    Constant, NotAConstant, as_str, check_no_bits_are_lost, namespaced,
};
pub use crate::lint::example::{check_examples, if_described, or_nothing};
pub use crate::lint::overrides::{
    check_can_be_absent, check_claim_keeps_option, check_hides_no_key, check_skipped_content,
};
pub use crate::lint::root::{as_input, check_description, check_is_an_object, cleaned_doc};
pub use crate::lint::verdict::{array_size, at, refuse};
pub use crate::output::{Output, OutputFormat, OutputState};
pub use crate::protocol::anthropic::callers::check_callers;
pub use crate::protocol::anthropic::names::{
    check_key, check_keys, check_name, check_name_of_type,
};
pub use crate::protocol::anthropic::output::check_output_budget;
pub use crate::protocol::anthropic::strict::lint::{
    check_output_field, check_strict_field, is_recursive,
};
pub use crate::shape::{
    Choice, CodecOptions, Definition, Enum, Field, Flags, Flattened, HoleKind, Link, Object,
    Pattern, Probe, Rest, Rule, Shape, Tagging, Unknown, Variant,
};
pub use crate::spec::Spec;
pub use crate::tool::{Described, DescribedOutput, Readable};
pub use crate::toolbox::FromDynamic;
pub use crate::toolbox::dispatch::{
    Held, HeldDynamic, Input, NoArguments, Origin, check_definition, check_one_dynamic,
    nested_dynamic, part_of, starts,
};
pub use crate::{InputError, Tool, ToolDefinition, ToolType, Toolbox, Tools};

/// Which cargo features are on, so that no message asks for one that is.
pub mod features {
    #![allow(missing_docs)]
    pub const CHRONO: bool = cfg!(feature = "chrono");
    pub const INDEXMAP: bool = cfg!(feature = "indexmap");
    pub const JIFF: bool = cfg!(feature = "jiff");
    pub const URL: bool = cfg!(feature = "url");
    pub const UUID: bool = cfg!(feature = "uuid");
}

/// An `if` for the inside of a shape, where the compiler promotes a call to a const but no branch.
pub const fn either<T: Copy>(condition: bool, then: T, otherwise: T) -> T {
    if condition { then } else { otherwise }
}

/// Stands in for a tool whose derive has failed, so that its arrays add no errors.
pub const fn placeholder(name: &'static str) -> crate::BuiltinTool {
    crate::builtin::raw(name, "{}")
}

/// The same for an output type.
pub const PLACEHOLDER_FORMAT: OutputFormat = {
    static STATE: OutputState = OutputState::new();
    Spec::new("", "", "[]", &Shape::NO_ARGUMENTS, <() as Described>::SCHEMA, <()>::DISCARD)
        .output_format(&STATE, 0)
};

/// The checker alone, for this crate's own conformance tests.
pub mod checker {
    use serde_json::Value;

    use crate::check::{self, Mode};
    use crate::json::Document;
    use crate::schema::{self, ReadShape};

    /// What the compiler would say of `value` as an example of `T`.
    pub fn example<T: crate::Tool>(value: &Value) -> Result<(), String> {
        let decoder = T::DEFINITION.decoder().map_err(|error| error.to_string())?;
        decoder.check_examples(std::slice::from_ref(value))
    }

    /// Reads a call as a toolbox that holds `T` would.
    pub fn call<T: crate::Tool>(call: &crate::ToolUse) -> Result<T, crate::InputError> {
        call.decode(T::DEFINITION.decoder()?, T::READ)
    }

    /// What the compiler counts of a tool against the strict budgets.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct StrictCounts {
        /// Parameters that are not required.
        pub optional: usize,
        /// Parameters with a union type.
        pub unions: usize,
    }

    /// The counts of `T`, if it is strict.
    pub fn strict_counts<T: crate::Tool>() -> Option<StrictCounts> {
        let budget = T::DEFINITION.facts().strict?;
        Some(StrictCounts { optional: budget.optional, unions: budget.unions })
    }

    /// Any JSON Schema, slimmed as a dynamic tool's is.
    pub fn slimmed(schema: &Value) -> Result<Value, String> {
        schema::slim_foreign(schema)
    }

    /// Whether `value` fits any JSON Schema, or why the schema is not supported.
    pub fn fits(schema: &Value, formats: bool, value: &Value) -> Result<bool, String> {
        let converted = schema::Converted::new(schema)?;
        let shape = ReadShape::read(&converted.schema, formats)?;
        if let Some(keyword) = shape.unenforced(true).next() {
            return Err(keyword.into());
        }
        let document = Document::of(value).map_err(|_| "the value is too large")?;
        let mode = Mode { allow_unknown_keys: true, ..Mode::CALL };
        Ok(check::fits(shape.get(), document.json(), mode))
    }
}
