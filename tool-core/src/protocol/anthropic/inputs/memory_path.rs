//! A path that stays inside `/memories`, however the program's storage reads it.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde_json::Value;

use super::argument::Argument;
use crate::InputError;

const ROOT: &str = "/memories";

/// `/memories`, or a path below it.
///
/// It has nothing that a file system or a URL decoder could read as a way up: no `..`, backslash,
/// drive letter, percent-encoding or control character. Only its text is checked, so keep symbolic
/// links out of the folder.
///
/// ```
/// # use std::path::Path;
/// use tool_core::builtin::MemoryPath;
///
/// let path: MemoryPath = "/memories/people/ada.md".parse()?;
/// assert_eq!(path.under("data/user-7"), Path::new("data/user-7/people/ada.md"));
/// assert!("/memories/../etc/passwd".parse::<MemoryPath>().is_err());
/// # Ok::<(), tool_core::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemoryPath(String);

impl MemoryPath {
    /// The path in its one spelling, with no `.`, doubled slash or slash at the end.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is `/memories` itself.
    pub fn is_root(&self) -> bool {
        self.0 == ROOT
    }

    /// Where it is on disk, if `folder` stands for `/memories`.
    pub fn under(&self, folder: impl AsRef<Path>) -> PathBuf {
        let mut path = folder.as_ref().to_owned();
        path.extend(names(&self.0[ROOT.len()..]));
        path
    }

    fn new(path: &str) -> Result<Self, String> {
        let below =
            path.strip_prefix(ROOT).filter(|below| below.is_empty() || below.starts_with('/'));
        let below = below.ok_or("expected `/memories`, or a path that starts with `/memories/`")?;
        let mut normal = String::from(ROOT);
        for name in names(below) {
            check_name(name)
                .map_err(|what| format!("a path inside `/memories` cannot have {what}"))?;
            normal.extend(["/", name]);
        }
        Ok(MemoryPath(normal))
    }
}

fn names(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|name| !matches!(*name, "" | "."))
}

fn check_name(name: &str) -> Result<(), &'static str> {
    // Windows drops spaces from the end of `.. `, and Unicode normalization makes `..` of `‥`.
    if name.chars().all(|character| matches!(character, '.' | ' ' | '．' | '․' | '‥' | '﹒' | '︰'))
    {
        return Err("`..`, or any name of only dots and spaces");
    }
    if name.contains(['\\', '＼', '﹨', '／']) {
        return Err("a backslash or a full-width slash; write `/`");
    }
    if name.contains(char::is_control) {
        return Err("a control character");
    }
    // On Windows, joining `C:` to a folder replaces the folder.
    if matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic()) {
        return Err("a drive letter");
    }
    if name.split('%').skip(1).any(starts_with_escape_digits) {
        return Err("percent-encoding; write the character itself");
    }
    Ok(())
}

/// The `2e` of `%2e`, or the `u002e` that some servers also decode. `100%.md` has neither.
fn starts_with_escape_digits(after_percent: &str) -> bool {
    let digits = after_percent.strip_prefix(['u', 'U']).unwrap_or(after_percent);
    digits.as_bytes().get(..2).is_some_and(|pair| pair.iter().all(u8::is_ascii_hexdigit))
}

impl FromStr for MemoryPath {
    type Err = InputError;

    fn from_str(path: &str) -> Result<Self, InputError> {
        MemoryPath::new(path).map_err(|cause| InputError::new("", cause))
    }
}

impl Display for MemoryPath {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Argument for MemoryPath {
    fn schema() -> Value {
        String::schema()
    }

    fn read(value: Value) -> Result<Self, String> {
        MemoryPath::new(&String::read(value)?)
    }
}
