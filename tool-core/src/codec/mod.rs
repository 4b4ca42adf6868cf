//! One type's schema, and the way from JSON to its value. It needs no tool.
//!
//! Most inputs take one check and one reading, in [`decoder`]. Any other goes through
//! [`review`], which calls on the rest of this folder.

mod decoder;
mod error;
mod experiment;
mod foreign;
mod known_fields;
mod lenient;
mod markup;
mod misread;
mod refusal;
mod repair;
mod review;
mod spelling;
mod typed;

pub(crate) use decoder::{Decoder, INVALID_JSON_KEY, is_blank, parse};
pub use error::{InputError, Problem, ProblemKind};
pub(crate) use foreign::ForeignCodec;
pub(crate) use repair::is_nothing;
pub(crate) use typed::ill_defined;
pub use typed::{Codec, CodecCache};
