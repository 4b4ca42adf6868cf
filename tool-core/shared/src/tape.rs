//! How the macros hand examples to the compile-time checker.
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
/// The [`halves`] count its items, and all its entries, this one included.
pub const ARRAY: u8 = b'[';
/// The [`halves`] count its members, and all its entries, this one included.
pub const OBJECT: u8 = b'{';
/// Starts an example. The [`halves`] are its number, and how many tokens it can be blamed at.
pub const EXAMPLE: u8 = b'e';

/// Stands for the next const in an example's JSON text, where this character is never bare.
pub const CONSTANT_MARK: char = '\0';

/// One entry.
pub fn entry(tag: u8, word: u64) -> [u8; ENTRY_BYTES] {
    let mut entry = [tag; ENTRY_BYTES];
    entry[1..].copy_from_slice(&word.to_le_bytes());
    entry
}

/// A word that holds two numbers.
pub fn halves(low: usize, high: usize) -> u64 {
    low as u64 | (high as u64) << 32
}
