//! Why a pattern does not compile.

use std::fmt::{self, Display};

/// Why a pattern has no table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The pattern is malformed. Holds the cause, on one line.
    Syntax(String),
    /// The pattern is valid, but uses the named feature, which a table cannot express.
    Unsupported(&'static str),
    /// The table would be too large, or would take too long to build.
    TooLarge,
}

impl Error {
    pub(crate) fn syntax(cause: impl Display) -> Self {
        Error::Syntax(cause.to_string())
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Syntax(cause) => write!(formatter, "invalid pattern: {cause}"),
            Error::Unsupported(feature) => {
                write!(formatter, "the pattern uses {feature}, which is not supported")
            }
            Error::TooLarge => formatter.write_str("the pattern is too large to compile"),
        }
    }
}

impl std::error::Error for Error {}
