//! What the API takes in a `tool_use` or `tool_result` block.
//!
//! `call` holds the two types. The methods that must follow the API's rules are added here.

mod browser;
mod into_result;
mod parts;
mod placement;
mod response;
mod table;
mod tool_result;
mod tool_use;

pub use into_result::IntoToolResult;
pub use response::ResponseBlock;

/// Why the API would refuse a result. It becomes the text of an error result.
type ContentError = String;
