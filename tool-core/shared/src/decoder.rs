//! The trie that takes the bytes of one character to a column of the table.

use std::collections::BTreeMap;

use crate::alphabet::{Alphabet, Groups};
use crate::table::{BLOCK, FIRST_LINK};

/// The entries of the root: one for each first byte.
const ROOT: usize = 256;
/// The bits of a code point that each continuation byte of UTF-8 carries.
const BITS: u32 = 6;

/// Builds the root, with an entry for each first byte, followed by the blocks it leads to.
pub(crate) fn build(alphabet: &Alphabet, columns: &[u8; 256]) -> Vec<u16> {
    let Alphabet::Groups(groups) = alphabet else {
        return columns.iter().map(|&column| column.into()).collect();
    };
    let mut trie = Trie { groups, columns, entries: vec![0; ROOT], links: BTreeMap::new() };
    for byte in 0..ROOT as u32 {
        trie.entries[byte as usize] = match byte {
            0x00..=0x7F => trie.entry(byte, 0),
            0xC2..=0xDF => trie.entry(byte & 0x1F, 1),
            0xE0..=0xEF => trie.entry(byte & 0x0F, 2),
            0xF0..=0xF4 => trie.entry(byte & 0x07, 3),
            _ => trie.entry(char::REPLACEMENT_CHARACTER.into(), 0),
        };
    }
    trie.entries
}

struct Trie<'a> {
    groups: &'a Groups,
    columns: &'a [u8; 256],
    entries: Vec<u16>,
    /// The link to each block, so that equal blocks are stored once.
    links: BTreeMap<Vec<u16>, u16>,
}

impl Trie<'_> {
    /// The entry for code points with the high bits `prefix` and `remaining` bytes still to come.
    fn entry(&mut self, prefix: u32, remaining: u32) -> u16 {
        if remaining == 0 {
            return self.columns[usize::from(self.groups.symbol(prefix))].into();
        }
        let start = prefix << (BITS * remaining);
        let end = (prefix + 1) << (BITS * remaining);
        let is_one_group = start > 0 && self.groups.runs(start, end).len() == 1;
        let block = if is_one_group {
            vec![self.entry(prefix << BITS, remaining - 1); BLOCK]
        } else {
            (0..BLOCK as u32).map(|low| self.entry(prefix << BITS | low, remaining - 1)).collect()
        };
        *self.links.entry(block).or_insert_with_key(|block| {
            // All of Unicode fills under 22,000 blocks.
            let link = FIRST_LINK + (self.entries.len() / BLOCK) as u16;
            self.entries.extend(block);
            link
        })
    }
}
