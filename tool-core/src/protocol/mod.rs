//! All that one vendor decides.

pub(crate) mod anthropic;
