//! The checks that generated code runs in the compiler.

pub(crate) mod advice;
pub(crate) mod audit;
pub(crate) mod constant;
pub(crate) mod example;
pub(crate) mod overrides;
pub(crate) mod root;
pub(crate) mod verdict;
