//! How the macros hand an example to the compile-time checker.
//!
//! A tape is a byte string with one entry for each key and value, in the order written. An entry
//! is a tag and a little-endian word. One literal costs the compiler far less than an expression
//! for each node would.

/// The bytes of one entry.
pub const ENTRY_BYTES: usize = 9;

/// `null`.
pub const NULL: u8 = b'n';
/// The word is 0 or 1.
pub const BOOL: u8 = b'b';
/// The word is a `u64`.
pub const UNSIGNED: u8 = b'u';
/// The word is an `i64`.
pub const NEGATIVE: u8 = b'i';
/// The word is the bits of an `f64`.
pub const FLOAT: u8 = b'f';
/// The next of the strings that go beside the tape.
pub const STRING: u8 = b's';
/// The next of the user's consts that go beside the tape.
pub const CONSTANT: u8 = b'c';
/// The word is from [`container_word`].
pub const ARRAY: u8 = b'[';
/// The word is from [`container_word`].
pub const OBJECT: u8 = b'{';

/// Stands for the next const in an example's JSON text, where this character is never bare.
pub const CONSTANT_MARK: char = '\0';

/// One entry.
pub fn entry(tag: u8, word: u64) -> [u8; ENTRY_BYTES] {
    let mut entry = [tag; ENTRY_BYTES];
    entry[1..].copy_from_slice(&word.to_le_bytes());
    entry
}

/// The low half counts the items or members, and the high half all the entries, its own included.
pub fn container_word(len: usize, size: usize) -> u64 {
    len as u64 | (size as u64) << 32
}
