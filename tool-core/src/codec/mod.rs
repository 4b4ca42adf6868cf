//! One type's schema, and the way from JSON to its value. It needs no tool.

mod decoder;
mod doubts;
mod error;
mod foreign;
mod lenient;
mod repair;
mod typed;

pub(crate) use decoder::{Decoder, parse};
pub use error::{InputError, Problem, ProblemKind};
pub(crate) use foreign::ForeignCodec;
pub(crate) use repair::is_nothing;
pub use typed::{Codec, CodecCache, CodecOptions};
