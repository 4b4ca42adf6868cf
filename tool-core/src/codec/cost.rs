//! Refuses an input that the checker passes quickly and that serde could not afford to read.

use super::{Decoder, InputError, ProblemKind};
use crate::check::Usage;
use crate::json::Json;

/// serde copies a value for each untagged enum around it. Where two variants recurse under one
/// key, each level doubles the work.
const COPIES_PER_NODE: u64 = 32;
/// What any input may copy, however small.
const FREE_COPIES: u64 = 1 << 20;
/// 512 MiB of serde's buffers at one time, which is one copy of the largest input.
const MOST_BUFFERED_NODES: u32 = 1 << 24;
/// A derived `Deserialize` takes some hundreds of bytes of stack for each field of its struct. In
/// a debug build, 128 levels of 50 fields overflow a thread's 2 MiB.
const MOST_OPEN_FIELDS: u32 = 2048;

#[inline]
pub(super) fn check(decoder: Decoder, json: Json, usage: &Usage) -> Result<(), InputError> {
    let most_copies = FREE_COPIES.max(COPIES_PER_NODE * json.nodes.len() as u64);
    let is_affordable = usage.copied_nodes <= most_copies
        && usage.most_buffered_nodes <= MOST_BUFFERED_NODES
        && usage.most_open_fields <= MOST_OPEN_FIELDS;
    if is_affordable || !decoder.mode().is_typed { Ok(()) } else { Err(too_deep()) }
}

#[cold]
pub(super) fn too_deep() -> InputError {
    let message = "it is nested too deeply for its size; use fewer levels, or send less";
    InputError::whole(ProblemKind::TooLarge, message.into())
}
