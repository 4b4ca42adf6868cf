//! Anthropic's Messages API: the form of each thing that is sent, and the rules that it is held to.

pub(crate) mod betas;
pub(crate) mod blocks;
pub mod builtin;
pub(crate) mod callers;
pub(crate) mod change;
pub(crate) mod choice;
pub(crate) mod custom;
pub(crate) mod facts;
mod inputs;
pub(crate) mod limits;
#[allow(missing_docs)]
pub(crate) mod names;
pub(crate) mod output;
mod raw;
pub(crate) mod strict;
pub(crate) mod tally;
mod values;
pub(crate) mod wire;
