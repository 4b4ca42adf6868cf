//! The stars down the left of a `/** */` comment, which the compiler hands on as text.

use super::{line_end, move_back, slice};

/// How a doc was written, which tells a margin of stars from a list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comment {
    /// One `/** */`.
    Block,
    /// Lines of `///`, a string or a file.
    Lines,
    /// Either, as for a description that is read from a schema.
    Unknown,
}

pub(super) const fn remove(text: &mut [u8], comment: Comment) -> usize {
    let has_margin = match comment {
        Comment::Block => star_column(text).is_some(),
        Comment::Lines => false,
        Comment::Unknown => looks_like_a_block(text.trim_ascii()),
    };
    if !has_margin {
        return text.len();
    }
    let mut start = 0;
    let mut written = 0;
    while start < text.len() {
        let end = line_end(text, start);
        let margin = match star(slice(text, start, end)) {
            // In `/** * one`, the star is the text's own.
            Some(_) if start == 0 && matches!(comment, Comment::Block) => 0,
            Some(column) if start + column + 1 < end => column + 2,
            Some(column) => column + 1,
            None => 0,
        };
        let next = if end < text.len() { end + 1 } else { end };
        written = move_back(text, start + margin, next, written);
        start = next;
    }
    written
}

/// The column of the star that the line starts with.
const fn star(line: &[u8]) -> Option<usize> {
    match line.trim_ascii_start() {
        rest @ ([b'*'] | [b'*', b' ' | b'\t', ..]) => Some(line.len() - rest.len()),
        _ => None,
    }
}

/// The column in which every line but the first has a star.
const fn star_column(text: &[u8]) -> Option<usize> {
    let text = text.trim_ascii_end();
    let mut column = None;
    let mut start = line_end(text, 0) + 1;
    while start < text.len() {
        let end = line_end(text, start);
        match (column, star(slice(text, start, end))) {
            (None, Some(found)) => column = Some(found),
            (Some(earlier), Some(found)) if earlier == found => {}
            _ => return None,
        }
        start = end + 1;
    }
    column
}

/// A margin is one space past the code's indent, where a list under `///` starts at the edge or
/// two spaces in. `/// Modes:` above `///  * fast` has that one space too, but also its colon.
const fn looks_like_a_block(text: &[u8]) -> bool {
    let Some(column) = star_column(text) else { return false };
    let first_end = line_end(text, 0);
    let first_line = slice(text, 0, first_end);
    if column == 1 {
        return star(first_line).is_some() || !matches!(first_line, [.., b':']);
    }
    column % 2 == 1 || text[first_end + 1] == b'\t'
}
