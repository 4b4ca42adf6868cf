//! Anthropic's Messages API.

pub(crate) mod blocks;
