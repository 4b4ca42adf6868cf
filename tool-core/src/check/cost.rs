//! Whether serde can afford to read an input that the checker passes quickly.

use super::{Mode, Usage};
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

impl Usage {
    #[inline]
    pub(crate) fn is_affordable(&self, json: Json, mode: Mode) -> bool {
        if !mode.is_typed {
            return true;
        }
        let most_copies = FREE_COPIES.max(COPIES_PER_NODE * json.nodes.len() as u64);
        self.copied_nodes <= most_copies
            && self.most_buffered_nodes <= MOST_BUFFERED_NODES
            && self.most_open_fields <= MOST_OPEN_FIELDS
    }
}
