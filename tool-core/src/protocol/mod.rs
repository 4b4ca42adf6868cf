//! All that one vendor decides, with a module for each.

pub(crate) mod anthropic;
