//! What the contenders share: the tools, their inputs and the stopwatch.

pub mod inputs;
pub mod measure;
pub mod tools;
