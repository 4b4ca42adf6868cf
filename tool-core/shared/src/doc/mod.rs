//! Cleans descriptions of what is there for an editor or for rustdoc, and not for the model.
//!
//! It is all `const fn`, as a tool's description can be any const, such as `include_str!(...)`.

mod link;
mod margin;

pub use margin::Comment;

use link::Links;

/// A doc comment as the model should read it.
///
/// It loses what [`clean_text`] takes out, the stars in the margin of a `/** */`, and the target
/// of each link to a Rust path: ``[`MAX`](crate::MAX)`` becomes `` `MAX` ``.
pub fn clean_doc(text: &str, comment: Comment) -> String {
    clean_doc_into(text, comment, &mut vec![0; text.len()]).to_owned()
}

/// Text without a byte-order mark, carriage returns or space around it.
pub fn clean_text(text: &str) -> String {
    let mut buffer = text.as_bytes().to_vec();
    let len = remove_editor_marks(&mut buffer);
    as_trimmed_text(&buffer[..len]).to_owned()
}

/// [`clean_doc`] in a `buffer` as long as `text`. What it does not use of that is left as spaces.
pub const fn clean_doc_into<'a>(text: &str, comment: Comment, buffer: &'a mut [u8]) -> &'a str {
    buffer.copy_from_slice(text.as_bytes());
    let mut len = remove_editor_marks(buffer);
    len = margin::remove(buffer.split_at_mut(len).0, comment);
    len = Links::remove(buffer.split_at_mut(len).0);
    let mut unused = len;
    while unused < text.len() {
        buffer[unused] = b' ';
        unused += 1;
    }
    as_trimmed_text(buffer.split_at(len).0)
}

/// The text in a buffer that [`clean_doc_into`] has filled.
pub const fn as_trimmed_text(buffer: &[u8]) -> &str {
    match str::from_utf8(buffer.trim_ascii()) {
        Ok(text) => text,
        Err(_) => panic!("cleaning takes out whole characters only"),
    }
}

/// Like each step, it moves what it keeps to the front of `text`, and returns the new length.
const fn remove_editor_marks(text: &mut [u8]) -> usize {
    let end = text.len();
    let mut read = 0;
    let mut written = 0;
    while read < end {
        let byte = text[read];
        read += 1;
        text[written] = match byte {
            0xef if text[read] == 0xbb && text[read + 1] == 0xbf => {
                read += 2;
                continue;
            }
            b'\r' if read < end && text[read] == b'\n' => continue,
            b'\r' => b'\n',
            other => other,
        };
        written += 1;
    }
    written
}

/// Where the line that holds `at` ends, before its line feed.
const fn line_end(text: &[u8], mut at: usize) -> usize {
    let end = text.len();
    while at < end && text[at] != b'\n' {
        at += 1;
    }
    at
}

const fn slice(text: &[u8], start: usize, end: usize) -> &[u8] {
    text.split_at(end).0.split_at(start).1
}

/// Moves `text[start..end]` back to `to`, and returns where it then ends.
const fn move_back(text: &mut [u8], mut start: usize, end: usize, mut to: usize) -> usize {
    if start == to {
        return end;
    }
    while start < end {
        text[to] = text[start];
        start += 1;
        to += 1;
    }
    to
}
