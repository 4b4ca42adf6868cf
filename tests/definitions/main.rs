//! Rust types and the definitions that they give.
